"""What people call things. A name is put into plain English before a spec's patterns see it."""

import re
import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches
from functools import cache
from itertools import groupby
from math import inf

from wardemo.specs.effects import CLEAR, Effect
from wardemo.specs.spec import Spec

# Spanish, Portuguese, French, German, Italian, Indonesian, Turkish and Polish, and short forms.
_VERBS = {
    "add": "agregar anadir adicionar ajouter hinzufuegen aggiungi tambah ekle dodaj",
    "insert": "insertar inserir insira inserer einfuegen inserisci sisip insertion ins inser",
    "remove": "eliminar borrar remover retirar supprimer entfernen loeschen rimuovi hapus sil usun "
    "del delet deletion erase quitar excluir exclui apagar suppression enlever retirer rm "
    "extract extraer",
    "delete": "deletar",
    "push": "apilar empilhar empiler",
    "pop": "desapilar desempilhar depiler",
    "enqueue": "encolar enfileirar enfiler",
    "dequeue": "desencolar desenfileirar defiler",
    "find": "buscar pesquisar encontrar procurar chercher rechercher trouver suchen finden cerca "
    "trova cari",
    "reverse": "invertir inverter inverser revers",
    "print": "imprimir exibir mostrar recorrer afficher ausgeben stampa cetak yazdir disp",
    "clear": "limpar limpiar vaciar esvaziar",
    "sort": "ordenar",
    "init": "inicializar initialiser inisialisasi",
}
_WORDS = {
    **_VERBS,
    "first": "inicio principio primero primeiro primeira comeco debut premier anfang "
    "tete erstes primer primo depan awal basa bastan fist firstt frist",
    "last": "final fin fim ultimo ultima dernier ende letztes belakang akhir sona sondan",
    "peek": "tope cima topo sommet peak",
    "contains": "contem contiene",
    "new": "novo nova nuevo nueva nouveau baru yeni",
    "element": "elemento",
    "node": "nodo",
    "palindrome": "pallindrome palindromo",
    "size": "tamano tamanio tamanho longitud taille groesse laenge lenght",
    "empty": "vacia vacio vazia vazio vide leer vuota kosong estavazia estavazio estavacia "
    "empy emty",
    "full": "llena lleno cheia cheio pleine plein voll piena penuh",
    "is": "esta es est ist eh",
    "rotate": "rot",
    "circular": "cir circ",
    "stack": "pila pilha stapel",
    "queue": "cola fila warteschlange antrian qeue qeueu queu",
    "list": "lista liste",
    "after": "apos depois despues apres setelah",
    "before": "antes avant sebelum befor",
    "at": "al en no na di",
    "from": "do da du desde dari",
    "middle": "intermediate medio meio milieu tengah",
    "value": "valor",
    "name": "nome nombre nama",
    "code": "codigo",
    "priority": "prioridad prioridade priorite prioritas",
    "sorted": "ordenado ordenada ordered ordem orden",
    "by": "por",
    "position": "posicion posicao posisi postion",
    "specific": "specified particular certain",
}
# From "retirar" come "retira" and "retire".
_ENGLISH = {
    word[:-2] + ending: english
    for english, verbs in _VERBS.items()
    for word in verbs.split()
    for ending in ("a", "e")
    if len(word) > 5 and word.endswith(("ar", "er", "ir"))
} | {word: english for english, words in _WORDS.items() for word in words.split()}
# As in insertarAlinicio, where a capital is missing.
_RUN_TOGETHER = re.compile(
    "({})?(al|en|no|na|do)?({})".format(
        "|".join(f"{_WORDS['add']} {_WORDS['insert']} {_WORDS['remove']}".split()),
        "|".join(f"{_WORDS['first']} {_WORDS['last']}".split()),
    )
)
# Long enough that a slip in spelling one is no other word.
_OFTEN_MISSPELT = (
    "insert delete remove append prepend enqueue dequeue reverse search display length linked"
)
# Words that say nothing of what a method does, as in deleteTheFirstNode.
_PADDING = re.compile(
    "(from|(in|on)?to)(the)?(list|stack|queue)$"
    "|(double|single|circular)(?=li[ns])|(?<!en|de)queue"
    "|(node|element|item|card|doubly|singly|linked|list|stack|(?<!a)(?<!fu)d?ll$|the(?!ad)|new|of(?=l|$))(s$|s(?=with|by))?"
    "|(?<=after)given|(?<=before)given|(?<=clear)all|all(?=key|val|occ)|(?<!count)occurr?[ae]nces?"
    "|(optimal|optimi[sz]ed|brute(force)?|naive)$"
    "|(recurs|iterat)ive(ly)?$|(?<=reverse)(linked)?(list)?using.*|(?<=remove|delete)any$|data(?=at(first|last))"
)
# And what is left of pushToStack or append_value.
_OBJECT = re.compile(
    "^(push|pop|peek|[ed].queue|append|prepend|add|insert)((in|on)?to|from|val(ue)?|data)$"
)


def words(name: str) -> list[str]:
    plain = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode()
    plain = re.sub("^[EeIi]n_?[Qq][ue]{2,4}", "enqueue", plain)  # not the Spanish "en"
    plain = re.sub("(?<=[a-z_])[CDS]{1,2}(?=Linked)", "", plain)  # as in insertDLinkedList
    found = re.findall("[A-Z]?[a-z]+|[A-Z]+(?![a-z])|[0-9]+", plain)
    parts = (part for word in found for part in _apart(word.lower()))
    return [word for word, _ in groupby(map(_in_english, parts))]


def _apart(word: str) -> Iterable[str]:
    parts = _RUN_TOGETHER.fullmatch(word)
    return filter(None, parts.groups()) if parts else [word]


@cache
def _in_english(word: str) -> str:
    if re.fullmatch("[cds]{0,2}ll", word):
        return "list"
    if word in _ENGLISH or len(word) < 5:
        return _ENGLISH.get(word, word)
    # "reversed" and "deque" are words of their own.
    alike = (each for each in _OFTEN_MISSPELT.split() if each[0] == word[0])
    others = [each for each in alike if each not in word and word not in each]
    return next(iter(get_close_matches(word, others, 1, 0.83)), word)


def spelling(name: str) -> str:
    return "".join(words(name))


def bare(spelt: str) -> str:
    return _OBJECT.sub(r"\1", _PADDING.sub("", spelt))


def promised(name: str, spec: Spec) -> list[Effect]:
    """What a method of this name may do in this kind of structure."""
    whole = spelling(name)
    found = [
        operation.effect
        for spelt in (whole, bare(whole))
        for operation in (*spec.operations, *spec.others)
        if operation.names and re.fullmatch(operation.names, spelt)
    ]
    # deleteList is not the bare "delete".
    return found[:1] if found[:1] == [CLEAR] else list(dict.fromkeys(found))


def adds(name: str) -> bool:
    return bool(re.search("add|ins|push|app|prepend|put|enqueue", spelling(name)))


def removes(name: str) -> bool:
    return bool(re.search("remov|delet|pop|poll|dequeue|clear", spelling(name)))


def only_moves(name: str) -> bool:
    return bool(re.match(".*revers|rotat|swap|move|shift.", spelling(name))) and not removes(name)


def may_take(name: str) -> float:
    """How many items a method of this name may take out, whatever else it does."""
    whole = spelling(name)
    if re.search(
        "sort|rotat|dupli|swap|palindrom|loop|cycle|^(revers|segregat|rearrang|reorder|zigzag)",
        whole,
    ):
        return 0
    asks = re.match("get|max|min|mid|average|total|to(list|array)", whole)
    return 1 if asks and not removes(name) else inf
