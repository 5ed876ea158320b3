import codecs

import pytest

from watchword.words.lists import read_list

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
    [(language, "cp1252") for language in ("en", "de", "es", "fr")]
    + [("lt", "cp1257"), ("pl", "cp1250"), ("ru", "cp1251"), ("el", "cp1253")]
    + [("he", "cp1255"), ("ja", "cp932")],
)
def test_the_code_page_of_the_language(language, encoding):
    assert read_list(saved(language, encoding), language).words == words(language)
    for word in words(language):
        assert read_list(word.encode(encoding), language).words == (word,)


@pytest.mark.parametrize(
    ("language", "encoding", "room"),
    [
        ("lt", "cp1257", "en"),
        ("pl", "cp1250", "en"),
        ("ru", "cp1251", "en"),
        ("ru", "cp1251", "lt"),
        ("ja", "cp932", "en"),
        ("de", "mac_roman", "de"),
        ("fr", "mac_roman", "fr"),
        ("de", "cp850", "de"),
        ("lt", "cp1257", "LT-lt"),
    ],
)
def test_another_code_page_where_the_rooms_gives_nonsense(language, encoding, room):
    assert read_list(saved(language, encoding), room).words == words(language)


def test_a_rare_letter_does_not_change_the_code_page():
    assert read_list("Þingvellir\nfjord".encode("cp1252")).words == ("Þingvellir", "fjord")


def test_utf8_with_a_line_added_by_an_older_program():
    data = saved("de", "utf-8") + "\nKöln".encode("cp1252")
    assert read_list(data, "de").words == (*words("de"), "Köln")
