//! HTML and BBCode, and text that only looks like them.

use super::*;

fn name_in(text: &str) -> String {
    read_one(format!("Name: {text}\n{PROFILE}")).sheet.name
}

#[test]
fn any_entity_reads_as_its_character() {
    for (written, name) in [
        ("Fran&ccedil;ois", "François"),
        ("J&oslash;rn Wei&szlig;", "Jørn Weiß"),
        ("Beno&icirc;t&nbsp;&#209;u&#xF1;ez", "Benoît Ñuñez"),
        ("Hans &lt;b&gt; &amp;amp; Co", "Hans <b> &amp; Co"),
    ] {
        assert_eq!(name_in(written), name);
    }
}

#[test]
fn tags_comments_and_scripts_leave_no_text() {
    let page = format!(
        "<!DOCTYPE html><head><title>Sheet</title><script>if (a<b) go()</script></head>\
         <!-- WS > 99 --><h1 title=\"a > b\">[i]Karl[/i]</h1><pre>{PROFILE}</pre>"
    );
    let reading = read_one(page);
    assert_eq!(summary(&reading.sheet), [NUMBERS, "Karl"]);
    assert_eq!(reading.remarks, []);
}

#[test]
fn signs_that_are_not_markup_are_kept() {
    for name in [
        "Hans <the Bold>",
        "Smith & Sons",
        "R&D",
        "Ana <3",
        "Ana </3",
        "Karl <the Bold",
        "Karl <b",
        "Sal&regaliz",
        "Pluma&notas; y",
        "a=1&copy=2",
    ] {
        assert_eq!(name_in(name), name);
    }
}

#[test]
fn quoted_text_keeps_its_tags_and_entities() {
    assert_eq!(name_in("‹<b>Fran&ccedil;ois</b>›"), "<b>Fran&ccedil;ois</b>");
}

#[test]
fn a_sign_that_is_not_markup_does_not_hide_the_markup_after_it() {
    for stray in ["F<R", "<textarea>", "<the Bold"] {
        let sheet =
            read_one(format!("Notes: {stray}\nName: <b>Fran&ccedil;ois</b>\n{PROFILE}")).sheet;
        assert_eq!((sheet.name.as_str(), sheet.notes), ("François", vec![stray.to_owned()]));
    }
    assert_eq!(name_in("Hans <the R&eacute;d>"), "Hans <the Réd>");
}
