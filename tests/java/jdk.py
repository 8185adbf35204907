"""What the tests that run Java share."""

import os

import pytest

from wardemo.targets.java.jdk import find_javac

needs_jdk = pytest.mark.skipif(
    find_javac() is None and not os.environ.get("CI"), reason="no JDK: javac is not on the PATH"
)
