"""The Chinese that solvers print, simplified and traditional, put into the English that the patterns know."""

import re
from itertools import product

# The first that fits is used, so a phrase comes before any word in it.
_ENGLISH = {
    "没有(?:找到)?(?:其他|其它|更多)|沒有(?:找到)?(?:其他|其它|更多)": "no more",
    "(?:没有?|沒有?|未能?|不能|无法|無法)(?:找到|到达|到達|走出|走通)": "not found",
    "找不到|到不了|不[连連]通|走不[通出]|不可[达達]|[无無]解|失[败敗]": "not found",
    "(?:没有?|沒有?|无|無|不存在)[^\\W\\d]{0,10}?(?:路[径徑线線]?|解|出口)": "no path",
    "不存在": "not found",
    "(?<!\\w)[有可]解": "solvable",
    "(?<!\\w)(?:[无無空否]|[没沒]有)(?!\\w)": "none",
    "(?<!\\w)[和与與及](?!\\w)": "and",
    "[入进進压壓][栈棧]|[压壓推]入": "push",
    "[出退弹彈][栈棧]|[弹彈]出": "pop",
    "[入进進][队隊]列?|入列": "enqueue",
    "出[队隊]列?|出列": "dequeue",
    "[加放存]入": "add",
    "取出|移除": "remove",
    "(?<=[入出])(?:堆[叠疊栈棧]|[队隊佇]列|[栈棧])": "",
    "已[访訪][问問]|(?:[访訪][问問]|[搜探][索尋]|遍[历歷])[顺順]序|[访訪][问問][过過]|死[路胡]同?": "seen",
    "[访訪][问問]|拜[访訪]|探索": "visit",
    "[进進]入": "enter",
    "前[进進][到至]?|移[动動][到至]?|走到": "move",
    "[离離][开開]": "leave",
    "(?:回溯|回退|退回)[到至]": "backtrack to",
    "回溯|回退|退回": "backtrack",
    "最[短少](?:距[离離]|步[数數])": "shortest distance",
    "最短": "shortest",
    "的?[长長]度": "length",
    "找到了?|成功|走出了?迷[宫宮]|到[达達](?:了)?(?:[终終][点點]|出口)": "found",
    "路[径徑线線]|通路|走法": "path",
    "起[点點]|入口": "start",
    "[终終][点點]|出口": "goal",
    "[栈棧][顶頂]": "top",
    "堆[叠疊]|[栈棧]|[队隊佇]列": "stack",
    "表示|代表": "means",
    "方向": "dir",
    "如下": "word",  # "As follows", which is no direction.
    "[东東南西北上下左右]": "east",  # Any will do: `directions.py` reads which it is.
    "坐[标標]|座標|位置|方[块塊格]|[节節结結][点點]|元素|[邻鄰]居|[当當]前|[点點]|[将將把为為条條]": "",
}

_ANY = re.compile("|".join(f"({pattern})" for pattern in _ENGLISH))
_REPLACEMENTS = list(_ENGLISH.values())
_NUMBERED = re.compile(r"第?\s?(-?\d+)\s?([步行列])")
_NAMED = re.compile(r"([行列])\s?[=:]?\s?(-?\d+)")
_NOUNS = {"步": "step", "行": "row", "列": "col"}
_OTHER_WORD = re.compile(r"[^\W\x00-\x7f]+")


def with_english_words(text: str) -> str:
    """Its numbers stay in order. Any other word that is not in ASCII becomes a word of no meaning."""
    if text.isascii():
        return text
    text = _ANY.sub(lambda word: f" {_REPLACEMENTS[(word.lastindex or 1) - 1]} ", text)
    text = (
        _NAMED.sub(lambda found: f" {_NOUNS[found[1]]} {found[2]} ", text) if _is_named_first(text) else text
    )
    text = _NUMBERED.sub(lambda found: f" {_NOUNS[found[2]]} {found[1]} ", text)
    return re.sub(" +", " ", _OTHER_WORD.sub(" word ", text))


def words_for(stems: tuple[str, ...]) -> list[str]:
    """Every spelling of the words whose English begins with one of those."""
    patterns = "|".join(chinese for chinese, english in _ENGLISH.items() if english.startswith(stems))
    required = re.sub(r"\w\?|\(.*?\)\[\w+\]", "", patterns)
    letters = (re.findall(r"(?<=\[)\w+|\w", word) for word in required.split("|") if word)
    return ["".join(spelling) for choices in letters for spelling in product(*choices)]


def _is_named_first(text: str) -> bool:
    return len(_NAMED.findall(text)) > 1
