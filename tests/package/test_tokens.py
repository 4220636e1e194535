import subprocess
import sys
import unicodedata

import opencc
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from nbtext import datasets, tokenize, tokens
from nbtext.text import cutting


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("我 不 去", ["我", "不", "去"]),
        ("我 去", ["我", "去"]),
        ("好", ["好"]),
        ("I am a cook", ["i", "am", "a", "cook"]),
        ("ＳＡＬＥ Sale", ["sale", "sale"]),
        ("用WiFi连192.168.1.1失败", ["用", "wifi", "连", "192.168.1.1", "失败"]),
        ("See https://a.example/b?c=1.", ["see", "https://a.example/b?c=1"]),
        ("请看https://a.example/b谢谢", ["请", "看", "https://a.example/b", "谢谢"]),
        ("http://a.example/b，ok", ["http://a.example/b", "ok"]),
        ("(www.a.example/b_(c))", ["www.a.example/b_(c)"]),
        ("don’t don't", ["don't", "don't"]),
        ("'quoted' 3.5 end.Next", ["quoted", "3.5", "end", "next"]),
        ("café cafe\u0301", ["café", "café"]),
        ("हिन्दी भाषा", ["हिन्दी", "भाषा"]),
        ("עִבְרִית", ["עִבְרִית"]),
        ("𠮷 㐂 〇", ["𠮷", "㐂", "〇"]),
        ("soft\xadware", ["software"]),
        ("soft\u200bware fr\u200dee\u2063ly", ["software", "freely"]),
        ("ดี\u200bมาก", ["ดี", "มาก"]),
        ("می\u200cروم", ["می\u200cروم"]),
        ("good👍", ["good", "👍"]),
        ("a\0b 好\0坏", ["a", "b", "好", "坏"]),
        ("", []),
        (" \n，。!", []),
    ],
)
def test_tokens(text, expected):
    assert tokenize(text) == [unicodedata.normalize("NFKC", t) for t in expected]


def test_no_blank_or_punctuation_token():
    assert "".join(tokenize("太贵了 不买！")) == "太贵了不买"


def test_traditional_gives_the_simplified_tokens():
    assert tokenize("這臺電腦很慢") == tokenize("这台电脑很慢")
    assert "电脑" in tokenize("這臺電腦很慢")


@pytest.mark.parametrize(
    ("regional", "mainland"),
    [("睡不著", "睡不着"), ("衞生間的枱燈", "卫生间的台灯"), ("看著名單", "看着名单")],
)
def test_regional_spellings(regional, mainland):
    assert tokenize(regional) == tokenize(mainland)


def test_simplified_text_is_left_alone():
    text = "什么著名的著作，显著，土著，原著，专著，两人合著"
    assert tokens.simplify(text) == text


@pytest.mark.parametrize("region", ["s2tw", "s2hk"])
def test_common_words_come_back_from_each_region(region):
    convert = opencc.OpenCC(region).convert
    common = [word for word, n in tokens.new_jieba().FREQ.items() if n > 1000]
    lost = [w for w in common if tokens.simplify(convert(w)) != tokens.simplify(w)]
    assert len(common) > 5000 and set(lost) <= {"幺"}  # Taiwan writes it 么


def test_only_text_is_taken():
    with pytest.raises(TypeError, match="str"):
        tokenize(b"bytes")


@settings(max_examples=1000)
@given(
    st.lists(
        st.sampled_from(
            [*"aB1 .'/:_(),-\né—\u0301\u200d\u2028\x85😀", "http://", "www."]
        )
    ).map("".join)
)
def test_the_shortcut_agrees_with_the_general_pattern(text):
    assert tokenize(text) + ["好"] == tokenize(text + " 好")


@given(st.text(st.characters(categories=["Lo", "Nd", "Zs"])))
def test_no_letter_is_lost(text):
    def letters(s):
        return [c for c in s if unicodedata.category(c) in ("Lo", "Nd")]

    tidy = tokens.simplify(tokens.normalize(text))
    assert letters("".join(tokenize(text))) == letters(tidy)


def test_fast_cutter_changes_no_token(monkeypatch):
    texts = datasets.chinese_reviews().texts[::40] + ["2-3天check-in", "龘龘靐" * 400]
    fast = [tokenize(text) for text in texts]
    cut = tokens.new_jieba().lcut
    assert cutting.usual_cutter() != cut
    monkeypatch.setattr(cutting, "usual_cutter", lambda: cut)
    assert [tokenize(text) for text in texts] == fast


def test_import_is_silent_and_light_and_so_is_jieba():
    script = """
import sys
sys.modules["rjieba"] = None
import nbtext
assert not {"matplotlib", "jieba", "sklearn"} & set(sys.modules)
assert nbtext.tokenize("朴素贝叶斯") == ["朴素", "贝叶斯"]
"""
    run = subprocess.run([sys.executable, "-c", script], capture_output=True)
    assert (run.returncode, run.stdout, run.stderr) == (0, b"", b"")


def test_a_pile_of_accents_is_cut_short():
    assert [len(token) for token in tokenize("x" + "\u0301\u0316" * 1000)] == [31]


def test_a_deleted_word_changes_one_cutter_only():
    mine, other = tokens.new_jieba(), tokens.new_jieba()
    text = "他来到了网易杭研大厦"  # jieba guesses 杭研, which is in no dictionary
    mine.del_word("杭研")
    assert "杭研" not in mine.lcut(text) and "杭研" in other.lcut(text)
    mine.add_word("杭研")
    assert "杭研" in mine.lcut(text)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("room ♡ ★ ♪ ♥", ["room", "♥"]),  # all four were emoji until Unicode 17
        ("\U0001e030", ["\U0001e030"]),  # which NFKC changes from Unicode 15 on
        ("A\ua7cb", ["a\ua7cb"]),  # which has a lower case from Unicode 16 on
    ],
)
def test_tokens_do_not_follow_the_installed_unicode(text, expected):
    assert tokenize(text) == expected
