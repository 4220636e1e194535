import pytest

from nbtext.text.splitter import Splitter


@pytest.mark.parametrize(
    ("word", "text", "expected"),
    [
        ("和服", "环境和服务都不错", "环境|和|服务|都|不错"),
        ("和服", "她穿和服", "她|穿|和服"),
        ("小红书", "小红书上说", "小红书|上|说"),
        ("百度外卖 5 nz", "百度外卖很快", "百度外卖|很快"),
        ("百度外賣\tnz", "百度外卖很快", "百度外卖|很快"),
        ("百度外卖 0", "百度外卖很快", "百度外卖|很快"),
        ("C++ 3 nz", "c++ code", "c++|code"),
        ("T恤 9", "这件t恤", "这件|t恤"),
        ("iPhone 15", "iphone 15 or iphone 14", "iphone 15|or|iphone|14"),
        ("New York City", "new york state", "new|york|state"),
    ],
)
def test_user_words(word, text, expected):
    assert Splitter([], [word]).split(text)[1] == expected.split("|")


@pytest.mark.parametrize(
    ("words", "text", "expected"),
    [
        (["Sent from my iPhone"], "my cat sent from my iphone", "my|cat"),
        (["e-mail"], "E-mail the mail", "the|mail"),
        (["此用户没有填写评论"], "此用户没有填写评论，没有", "没有"),
        (["a b", "b c"], "a b c d b", "d|b"),
        (["apart", "!"], "a part apart!", "a|part"),
    ],
)
def test_stop_words(words, text, expected):
    assert Splitter(words, []).split(text)[1] == expected.split("|")
