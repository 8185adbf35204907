"""What links, ends and rings are called.

Names decide only what the shape leaves open, as when faulty code never sets a link.
"""

import re

NEXT = re.compile(
    "next|nxt|nref|succ|fwd|forward|right|below|down|under|after|link|sig|prox|suiv", re.I
)
BACK = re.compile("pre[vfdc]|^_*pre$|prv|prior|before|ba?ck|bwd|left|ant|^l_?(link|ptr)", re.I)
HEAD = re.compile(
    "head|first|front|start|begin|root|initial|origin|cabe|inicio|prim|frente|kopf|tete", re.I
)
TAIL = re.compile(
    "tail|last|rear|back|end$|trailer|cola|cauda|fi[mn]|ultim|dernier|rabo|ekor|^ult$", re.I
)
SCRATCH = re.compile("cur|te?mp|new|old|popped|removed|delet|access|visit|iter|cache", re.I)
CURSOR = re.compile("cur|fence", re.I)
DOUBLY = re.compile("doubl(?!e_?end)|doble|dupl[ao]", re.I)
# A CycleList is a ring, and DetectCycle an exercise on a plain chain.
RING = re.compile(
    "(?i:cir[cu]|(?<![a-z])ring|linkedring|cycl(ic|ed$|ed?_?(li|qu|dou|sin))|^c[sd]?l(l|ink))"
    "|Ring|(C[SD]?|[SD]C)L(L|ink)"
)
