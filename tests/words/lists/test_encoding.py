import codecs

import pytest

from watchword.words.lists.reader import read_list
from watchword.words.lists.refusals import UnreadableList

LISTS = {
    "en": "apple café moon piñata O’Brien £5 Škoda",
    "de": "Käse Straße Löwe Tür Äpfel Mühle Bär Brücke",
    "es": "niño árbol corazón pingüino león país océano",
    "fr": "cœur forêt école garçon Noël château crème",
    "lt": "ąžuolas šuo ėriukas geležinkelis ūsai įlanka čiuožykla",
    "pl": "żółw gęś łódź książka słońce koń miłość",
    "ru": "яблоко луна река собака Москва дерево ключ звезда книга зима",
    "el": "μήλο φεγγάρι ποτάμι σκύλος δέντρο κλειδί αστέρι βιβλίο θάλασσα",
    "he": "תפוח ירח נהר כלב מפתח כוכב ספר שולחן חלון",
    "ja": "りんご 月 川 犬 ピアノ 鍵 さくら 電車 ねこ 学校",
    "it": "città caffè perché luna tè",
    "pt": "maçã coração pão avô água limão",
    "nl": "ruïne café zeeën fiets",
    "cs": "žába kůň řeka město šťáva loď",
    "sv": "äpple måne sjö älg ö",
    "uk": "яблуко місяць їжак ґанок Європа",
    "tr": "ağaç ışık İzmir güneş köprü şişe",
    "vi": "mưa sông cơm đêm trăng sân",
    "ko": "사과 달 강 열쇠 별 학교 고양이",
    "zh": "苹果 月亮 钥匙 星星 学校 火车",
    "ar": "قمر نهر كلب مفتاح نجمة مستشفى",
}


def saved(language, encoding):
    return "\r\n".join(LISTS[language].split()).encode(encoding)


def words(language):
    return tuple(LISTS[language].split())


@pytest.mark.parametrize("language", LISTS)
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
)
def test_unicode_is_read_in_any_room(language, encoding):
    assert read_list(saved(language, encoding)).words == words(language)


def test_big_endian_utf16_with_a_mark():
    assert read_list(codecs.BOM_UTF16_BE + saved("lt", "utf-16-be")).words == words("lt")


@pytest.mark.parametrize(
    ("language", "encoding"),
    [(language, "cp1252") for language in ("en", "de", "es", "fr", "it", "pt", "nl", "sv")]
    + [("lt", "cp1257"), ("pl", "cp1250"), ("ru", "cp1251"), ("el", "cp1253")]
    + [("he", "cp1255"), ("ja", "cp932"), ("cs", "cp1250"), ("uk", "cp1251")]
    + [("tr", "cp1254"), ("ar", "cp1256"), ("vi", "cp1258"), ("ko", "cp949"), ("zh", "gb18030")],
)
def test_the_code_page_of_the_language(language, encoding):
    assert read_list(saved(language, encoding), language).words == words(language)
    assert read_list(saved(language, encoding), language).code_page == encoding


@pytest.mark.parametrize(
    ("language", "encoding"), [("pl", "cp1250"), ("ru", "cp1251"), ("ja", "cp932")]
)
def test_another_languages_code_page_is_refused(language, encoding):
    with pytest.raises(UnreadableList, match="Save it as UTF-8"):
        read_list(saved(language, encoding), "en")


@pytest.mark.parametrize("text", ["🍕\n🎈\n🐙", "MANÈGE\nCRÈME\nŒUF", "é"])
def test_what_is_good_utf8_is_never_a_code_page(text):
    result = read_list(text.encode(), "fr")
    assert (result.words, result.code_page) == (tuple(text.split()), None)


def test_a_rare_letter_does_not_change_the_code_page():
    assert read_list("Þingvellir\nfjord".encode("cp1252")).words == ("Þingvellir", "fjord")
