"""A teacher and a class."""

from playwright.sync_api import expect

from tests.browser.inspection import audit


def test_a_teacher_splits_a_class_starts_it_moves_a_pupil_and_calls_everyone_back(crowd):
    teacher = crowd.host()
    teacher.page.get_by_role("radio", name="Co-op").click()
    main = teacher.page.url
    pupils = [crowd.guest(teacher, f"Pupil {letter}") for letter in "ABCD"]
    teacher.press("Split into tables")
    teacher.press("Split into tables")
    for pupil in pupils:
        expect(pupil.page.get_by_text("Everyone is in place")).to_be_visible()
    assert len({pupil.page.url for pupil in pupils} - {main}) == 2

    teacher.page.get_by_role("radio", name="Duet").click()
    for pupil in pupils:
        expect(pupil.seat("Side A")).to_be_visible()
    teacher.press("Start all tables")
    first, second = (teacher.page.get_by_role("listitem", name=f"Table {n}") for n in (1, 2))
    expect(second.get_by_title("Turns left")).to_contain_text("9")
    expect(second).to_contain_text("Either side may begin")
    expect(teacher.button("Start all tables")).to_be_disabled()
    second.get_by_role("link", name="Visit").click()
    teacher.dock.get_by_role("link", name="Back to the main room").click()
    expect(second).to_contain_text("Either side may begin")
    late = crowd.guest(teacher, "Late")
    expect(late.board).to_be_visible()
    audit(teacher)

    before = late.page.url
    first.get_by_role("button", name="Late").click()
    audit(teacher)
    teacher.press("Table 2")
    expect(second).to_contain_text("Late")
    late.page.wait_for_url(lambda url: url not in (before, main))
    expect(late.board).to_be_visible()

    teacher.press_and_confirm("Call everyone back")
    for pupil in (*pupils, late):
        expect(pupil.page).to_have_url(main)
