//! What Discord is sent for each kind of text.

use proptest::{prelude::*, test_runner::RngSeed};

use super::*;

fn visible(row: &str) -> String {
    escape(row).replace(ZERO_WIDTH_SPACE, "¦")
}

#[test]
fn ordinary_text_is_left_as_it_is() {
    for row in [
        "HP 40 +10 apuntar = 50 · 🎲 13 · 3 niveles · 13 → 31",
        "Daño 🎲 7 +3 −3 BR = 6. Usa /suerte repetir (acción #41), si 3 < 4",
        "/tirada qué:Escalar modificador:-10",
    ] {
        assert_eq!(escape(row), row);
    }
}

#[test]
fn typed_markup_mentions_links_and_moments_stay_text() {
    for (typed, sent) in [
        ("# a", r"\# a"),
        ("  -# a", r"  \-# a"),
        (">>> a", r"\>>> a"),
        ("12. a 3. b", r"12\. a 3. b"),
        ("||a|| *b* `c` ~~d~~", r"\|\|a\|\| \*b\* \`c\` \~\~d\~\~"),
        (r"\_a", r"\\\_a"),
        ("[a](https://b.example)", r"\[a\](https:¦//b.example)"),
        ("https:\u{0}//b.example", "https:¦//b.example"),
        ("Discord.gg/a", "Discord.¦gg/a"),
        ("@everyone <@1> <#2> <t:3>", "@¦everyone <¦@¦1> <¦#2> <¦t:3>"),
        (":skull:", r"\:skull:"),
        ("\u{202E}# a", r"\# a"),
    ] {
        assert_eq!(visible(typed), sent);
    }
}

#[test]
fn styles_give_the_look_and_narration_cannot_leave_its_quote() {
    let lines = [
        Style::Strong.line("Impacta "),
        Style::Quote.line("Uno\r\n\n# dos"),
        Style::Heading.line("Perfil"),
        Style::Fixed.line("HA  HP"),
        Style::Fixed.line("``` 31"),
        Style::Faint.line("Plazo").at(jiff::Timestamp::UNIX_EPOCH),
    ];
    assert_eq!(
        pages(&lines).concat().replace(ZERO_WIDTH_SPACE, "¦"),
        "**Impacta**\n> Uno\n> ¦\n> \\# dos\n\n**Perfil**\n```\nHA  HP\n`¦`¦`¦ 31\n```\n-# Plazo <t:0:R>"
    );
}

#[test]
fn a_label_is_cut_in_utf16_units() {
    assert_eq!(cut("🎲🎲🎲", 6), "🎲🎲🎲");
    assert_eq!(cut("🎲🎲🎲", 4), "🎲…");
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 48, rng_seed: RngSeed::Fixed(2), ..ProptestConfig::default() })]

    #[test]
    fn any_lines_fit_their_pages_with_every_letter_kept_and_every_fence_closed(
        drafts in prop::collection::vec((0..6_usize, "[añ🎲*`<@:/. \n]{1,9}", 1..900_usize, any::<bool>()), 1..6),
    ) {
        use Style::*;
        let lines: Vec<_> = drafts.iter().map(|(style, text, times, timed)| Line {
            moment: timed.then_some(jiff::Timestamp::MIN),
            ..[Heading, Strong, Plain, Faint, Quote, Fixed][*style].line(text.repeat(*times))
        }).collect();
        let pages = pages(&lines);
        for page in &pages {
            prop_assert!(utf16_len(page) <= PAGE);
            prop_assert_eq!(page.matches(FENCE).count() % 2, 0);
        }
        let letters = |text: String| text.replace(|letter| !"añ🎲@/".contains(letter), "");
        prop_assert_eq!(letters(pages.concat()), letters(lines.into_iter().map(|line| line.text).collect()));
    }
}

fn spoken(text: &str) -> String {
    speech("Ilsa", &[Style::Narration.line(text)]).concat().replace(ZERO_WIDTH_SPACE, "¦")
}

#[test]
fn narration_keeps_emphasis_spoilers_line_breaks_and_server_emoji() {
    for (typed, sent) in [
        ("—*Nadie* cruza, **nadie**. _Hoy_ no.", "—*Nadie* cruza, **nadie**. *Hoy* no."),
        ("***a*** __b__ ~~c~~ ||d||", "***a*** __b__ ~~c~~ ||d||"),
        ("*a **b** c*", "*a* ***b*** *c*"),
        ("*a*__b__", "*a*¦__b__"),
        ("||a *b* <:a_b:12>||", "||a *b* <:a_b:12>||"),
        ("__a <a:b__c:1>__", "__a__ <a:b__c:1>"),
        ("||uno\r\n\r\ndos||", "||uno||\n\n||dos||"),
        ("** a **", "**a**"),
        (r"||a\|||", r"||a\|¦||"),
    ] {
        assert_eq!(spoken(typed), format!("### Ilsa\n{sent}"));
    }
}

#[test]
fn narration_keeps_nothing_else() {
    for (typed, sent) in [
        ("2 * 3 * 4, un_nombre_raro, *sin cerrar", r"2 \* 3 \* 4, un\_nombre\_raro, \*sin cerrar"),
        ("a\n***\nb\n***", "a\n\\*\\*\\*\nb\n\\*\\*\\*"),
        ("** ** || ||", r"\*\* \*\* \|\| \|\|"),
        (r"\*a\* `b` ||", r"\*a\* \`b\` \|\|"),
        ("**# a**\n-# b\n> c\n* d", "**\\# a**\n\\-# b\n\\> c\n\\* d"),
        ("*[a](https://b.example)* <@1> <:a:>", r"*\[a\](https:¦//b.example)* <¦@¦1> <¦\:a:>"),
        ("*\u{FEFF}a*", "*a*"),
    ] {
        assert_eq!(spoken(typed), format!("### Ilsa\n{sent}"));
    }
}

#[test]
fn a_spoiler_stays_hidden_on_every_page_and_in_an_excerpt() {
    let text = format!("Dice: ||{}||", "secreto ".repeat(450));
    let pages = speech("Ilsa", &[Style::Narration.line(&text)]);
    assert_eq!(pages.len(), 2);
    assert!(pages[0].ends_with("secreto||") && pages[1].starts_with("### Ilsa\n||secreto"));
    assert_eq!(narration::excerpt(&text, 60), "Dice: ▒▒▒");
    assert_eq!(
        narration::excerpt("Llueve *mucho*\nsobre Altdorf. ¿Qué hacéis?", 28),
        "Llueve mucho […] ¿Qué hacéis?"
    );
}

/// Reads a row of narration more strictly than Discord does, and says what is wrong with it. All
/// that it takes is text, escapes, server emoji, and marks that are closed in order.
fn fault_in(row: &str) -> Option<&'static str> {
    let mut open: Vec<&str> = Vec::new();
    let (mut rest, mut is_at_start) = (row, true);
    while let Some(letter) = rest.chars().next() {
        let closer = open.last().copied().filter(|signs| rest.starts_with(signs));
        let opener = ["||", "~~", "__", "**", "*"].into_iter().find(|it| rest.starts_with(it));
        let is_emoji = rest.starts_with("<:ab:1>") || rest.starts_with("<a:a__b:2>");
        let after_digits = rest.trim_start_matches(|it: char| it.is_ascii_digit());
        let is_list = after_digits.len() < rest.len() && after_digits.starts_with(". ");
        let length = match (letter, closer, opener) {
            (_, Some(_), _) if row[..row.len() - rest.len()].ends_with(char::is_whitespace) => {
                return Some("a mark that Discord would not close");
            }
            (_, Some(signs), _) => open.pop().map_or(0, |_| signs.len()),
            (_, _, Some(signs)) if rest[signs.len()..].starts_with(char::is_whitespace) => {
                return Some("a mark that Discord would not open");
            }
            (_, _, Some(signs)) => {
                open.push(signs);
                signs.len()
            }
            ('\\', ..) if rest[1..].starts_with(|it: char| it.is_ascii_punctuation()) => 2,
            _ if is_emoji => rest.find('>')? + 1,
            ('\\' | '_' | '~' | '|' | '`' | '[' | ']', ..) => return Some("loose markup"),
            ('#' | '>' | '-' | '+', ..) if is_at_start => return Some("a heading, quote or list"),
            _ if is_at_start && is_list => return Some("a numbered list"),
            ('<' | '@', ..) if rest[1..].starts_with(|it| it != ' ' && it != ZERO_WIDTH_SPACE) => {
                return Some("a mention");
            }
            _ if rest.starts_with(":/") || rest.starts_with("discord.gg") => return Some("a link"),
            _ => letter.len_utf8(),
        };
        is_at_start = closer.is_none() && opener.is_some() || is_at_start && letter.is_whitespace();
        rest = &rest[length..];
    }
    open.first().map(|_| "a mark that is left open")
}

#[test]
fn the_strict_reading_finds_each_fault() {
    for row in
        ["*a", "**a*", "||a\\||", "# a", "**-# a**", "1. a", "<@1>", "@here", "a://b", "[a]", "`"]
    {
        assert!(fault_in(row).is_some(), "{row}");
    }
}

fn any_narration() -> impl Strategy<Value = String> {
    const PIECES: &str = "*¦*¦**¦***¦_¦__¦~~¦~¦||¦|¦\\¦`¦```¦ ¦ ¦\n¦\r\n¦\u{2028}¦\u{FEFF}¦\u{200B}¦\u{202E}¦ñ¦ñ¦🎲¦1¦. ¦# ¦-# ¦> ¦>>> ¦- ¦<¦@¦everyone¦<@1>¦<#1>¦<t:1:R>¦</a:1>¦<:ab:1>¦<a:a__b:2>¦https¦:¦//¦discord¦.gg/a¦[¦](¦)";
    let pieces =
        prop::collection::vec(prop::sample::select(Vec::from_iter(PIECES.split('¦'))), 1..30);
    let times = prop_oneof![9 => Just(1), 1 => 1..120_usize];
    (pieces, times).prop_map(|(pieces, times)| format!("ñ{}", pieces.concat().repeat(times)))
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 600, rng_seed: RngSeed::Fixed(3), ..ProptestConfig::default() })]

    #[test]
    fn no_narration_makes_a_mention_link_or_heading_or_changes_the_rest_of_its_card(text in any_narration()) {
        let (above, below) = (Style::Strong.line("Éxito"), Style::Faint.line("Ag 45 *"));
        let card = pages(&[above, Style::Narration.line(&text), below]);
        prop_assert!(card.iter().all(|page| utf16_len(page) <= PAGE));
        let rows: Vec<_> = card.iter().flat_map(|page| page.split('\n')).collect();
        prop_assert_eq!([rows[0], rows[rows.len() - 1]], ["**Éxito**", r"-# Ag 45 \*"]);
        for row in &rows[1..rows.len() - 1] {
            prop_assert_eq!(row.strip_prefix("> ").map(fault_in), Some(None), "{}", row);
        }

        let messages = speech("Ilsa", &[Style::Narration.line(&text)]);
        for message in &messages {
            prop_assert!(utf16_len(message) <= CONTENT && message.starts_with("### Ilsa\n"));
            for row in message.split('\n').skip(1) {
                prop_assert_eq!(fault_in(row), None, "{}", row);
            }
        }
        let letters = |text: &str| text.replace(|letter| !"ñ🎲@/".contains(letter), "");
        prop_assert_eq!(letters(&card.concat()), letters(&text));
        prop_assert_eq!(letters(&messages.concat()), letters(&text));
    }
}
