//! Pictures that stand alone, and posts in each of their forms.

use super::*;
use card::Origin;
use card::article::{Article, Figure, Markup, Piece};
use card::chart::Picture;
use card::export::{self, Format};
use card::spreadsheet::{self, Value};

/// All the words that a view's picture has drawn on it.
fn drawn(study: &Study, view: &str) -> String {
    let svg =
        Picture::of(card(study, view).chart.as_ref().unwrap(), &Origin::of(study, Some("https://example.org/"))).svg();
    texts_in(&svg).join(" ")
}

#[test]
fn a_picture_names_its_game_its_answer_its_edits_and_its_source() {
    let source = rulesets::source("rommel").unwrap();
    let span = lang::Outline::of(source).tables[0].span;
    let mut grid = sheet::Grid::read(source[span.range()].trim_matches('"'));
    grid.rows[1][1] = "5".into();
    let words = drawn(&Study::built_in("rommel").with("crt", grid.to_csv()), "odds");
    for said in
        ["Rommel", "was edited", "column 1: 0 → 5", "average 2 hits", "Honour", "Made with Hitcurve (example.org)."]
    {
        assert!(words.contains(said), "{said} in {words}");
    }
    assert!(!drawn(&Study::built_in("rommel"), "curve").contains("edited"));
    assert!(
        drawn(&Study::of_source(source.replace("d6", "d3")), "curve")
            .contains("A house rule: Hitcurve's “Rommel” was edited.")
    );
}

#[test]
fn every_chart_of_a_built_in_has_an_answer_and_speaks_of_no_table_beside_it() {
    let engine = api::engine().quick();
    for ruleset in rulesets::all() {
        let opened = engine.open(&Study::built_in(ruleset.id)).unwrap();
        for view in opened.views().iter().filter(|view| view.is_open()) {
            let Some(chart) = api::card(&opened, view).chart else {
                continue;
            };
            assert!(
                (chart.finding.clone() + &chart.footnotes[0]).contains(char::is_numeric),
                "{}, {}: {:?}",
                ruleset.id,
                view.id,
                chart.footnotes
            );
            assert!(!chart.footnotes.join(" ").contains("table has"), "{}, {}", ruleset.id, view.id);
        }
    }
}

#[test]
fn a_comparison_has_its_verdict_and_a_title_with_no_spaces_is_whole() {
    let title =
        "二個のサイコロと十二面体のサイコロを比べると、平均はほとんど同じでも分布の形はまったく違うものになります";
    let study = Study::of_source("2d6; d12").with("gap.plot", "compare").with("gap.title", title);
    assert!(drawn(&study, "gap").contains(&card(&study, "gap").sentences[0].to_string()));
    assert!(drawn(&study, "gap").replace(' ', "").contains(title));
}

#[test]
fn a_renamed_result_is_renamed_in_the_table_too() {
    let card = card(&Study::of_source(r#"show "A" = d2; show "B" = d4"#).with("odds.names", "B | Mine"), "odds");
    assert_eq!(card.table.unwrap().head[1..], ["B", "Mine"]);
    assert_eq!(card.chart.unwrap().finding, "“Mine” averages 2.5, against 1.5 for “B”");
}

#[test]
fn a_new_name_goes_wherever_the_result_is_named_and_nowhere_else() {
    let sweep = "param n = 2 in 1..3\nshow \"A “big”: one\" = (n)d2\nshow \"B\" = (n)d4\nview line { plot: sweep, steps: true }";
    let renamed = card(&Study::of_source(sweep).with("line.names", "Mine | Yours"), "line");
    assert_eq!(said(&renamed.sentences), "The only step of “Mine” is 3/2. The only step of “Yours” is 5/2.");

    let one = "param n = 2 in 1..3\nshow \"Sixes\" = (n)d6\nshow \"Fours\" = (n)d4\nview line \"Mine\" { plot: sweep, of: \"Sixes\", trend: true }";
    assert!(
        said(&card(&Study::of_source(one).with("line.names", "X | Y"), "line").notes)
            .contains("The result shown is “X”.")
    );
    let matched = card(&Study::of_source(one).with("near.plot", "match").with("near.names", "X | Y"), "near");
    assert!(said(&matched.notes).starts_with("Y: Roll"), "{}", said(&matched.notes));

    let stack = "param n = 2 in 1..3\nshow \"Hits\" = count((n)d6, 5+)\nview bars { plot: stack }";
    let table = card(&Study::of_source(stack).with("bars.names", "Miss | One | Two | Three"), "bars").table.unwrap();
    assert_eq!(table.head[1..5], ["Miss", "One", "Two", "Three"]);
    assert_eq!(table.rows.iter().map(|row| row[0].run.text.as_str()).collect::<Vec<_>>(), ["1", "2", "3"]);
}

#[test]
fn a_comparison_has_a_row_for_each_outcome_that_its_distance_counts() {
    let gaps = |first: &str, second: &str| {
        let study =
            Study::of_source(format!("show \"A\" = {first}; show \"B\" = {second}\nview gap {{ plot: compare }}"));
        card(&study, "gap").table.unwrap().rows.iter().map(|row| row[3].run.exact.clone().unwrap()).collect::<Vec<_>>()
    };
    assert_eq!(
        gaps("d{1, \"x\"}", "d{\"1\", \"x\"}").iter().filter(|gap| *gap != "0").collect::<Vec<_>>(),
        ["-1/2", "1/2"]
    );
}

#[test]
fn the_50th_percentile_is_one_column() {
    let table = card(&Study::of_source("3d6").with("mine.plot", "summary").with("mine.percentile", "50"), "mine").table;
    assert_eq!(table.unwrap().head, ["Result", "Average", "Least", "Most", "Spread", "Median"]);
}

#[test]
fn a_quick_figure_has_no_fraction_on_its_chart() {
    let study = Study::of_source("explode(d2, 2)").with("mine.plot", "odds");
    let card = card(&study, "mine");
    assert!(card.precision.bound().is_some());
    assert_eq!(card.chart.unwrap().series[0].points[0].as_ref().unwrap().text, "50.00%");
}

#[test]
fn a_column_of_chances_is_all_percentages() {
    let table = card(&Study::of_source("count(9d6, 6)"), "odds").table.unwrap();
    let csv = export::table(&table, "", Format::Csv);
    assert!(csv.lines().skip(1).all(|line| line.ends_with('%')) && csv.contains("\n9,0.0000099229"), "{csv}");
    assert_eq!(spreadsheet::cells(&table)[10], [Value::Number(9.0), Value::Share(1.0 / 10_077_696.0)]);
}

fn hostile() -> Article {
    let attack = "</style><script>x</script> [url=x] @everyone ``` ![a](b)";
    let study = Study::of_source(format!("title \"{attack}\"\nshow \"{attack}\" = d{{\"{attack}\", \"b\"}}"));
    let figure = Figure::new(card(&study, "outcomes"), Origin::of(&study, None), Some("https://example.org/".into()));
    Article::new(
        attack,
        vec![Piece::Text(format!("{attack}\n\n# Not a heading\n1. Nor a list")), Piece::Figure(figure.into())],
    )
}

#[test]
fn users_text_stays_text_in_every_form() {
    let article = hostile();
    let markup = |markup| article.in_markup(markup, usize::MAX).unwrap();
    let markdown = article.markdown(&mut |_| "a.png".into());
    for text in [article.html(), article.html_to_paste(&|_| "a.png".into()), markdown.clone(), markup(Markup::Markdown)]
    {
        assert!(text.contains("&lt;script") && !text.contains("<script"), "{text}");
    }
    assert!(markdown.contains("\\# Not a heading  \n1\\. Nor a list") && !markdown.contains("![a]"));
    assert!(!markup(Markup::Discord).contains("@everyone") && markup(Markup::Discord).matches("```").count() == 2);
    assert!(!markup(Markup::PhpBb).contains("[url=x") && !markup(Markup::PhpBb).contains("[table"));
    assert!(!markup(Markup::BoardGameGeek).contains('<'));
}

#[test]
fn a_message_that_is_too_long_gives_up_rows_and_says_so() {
    let study = Study::of_source("d100");
    let article =
        Article::new("", vec![Piece::Figure(Figure::new(card(&study, "odds"), Origin::of(&study, None), None).into())]);
    let text = article.in_markup(Markup::Discord, 600).unwrap();
    assert!(text.chars().count() <= 600 && text.contains("These are the first 27 of 100 rows."), "{text}");
    assert_eq!(article.in_markup(Markup::Discord, 20), None);
}

#[test]
fn no_marker_at_the_start_of_a_line_takes_effect() {
    for (text, written) in [
        ("# Big", "\\# Big"),
        ("   ## Big", "\\## Big"),
        ("     code", "code"),
        ("> said", "\\> said"),
        ("- item", "\\- item"),
        ("+ item", "\\+ item"),
        ("* item", "\\* item"),
        ("===", "\\==="),
        ("~~~", "\\~\\~\\~"),
        ("12. item", "12\\. item"),
        ("1)\titem", "1\\)\titem"),
        ("Squad #", "Squad \\#"),
        ("1.5 hits, at #2", "1.5 hits, at #2"),
    ] {
        assert_eq!(export::markdown_line(text), written);
    }
    let study = Study::of_source("show \" # Big\" = d2");
    let figure = Figure::new(card(&study, "odds"), Origin::of(&study, None), None);
    let text = Article::new("", vec![Piece::Figure(figure.into())]).in_markup(Markup::Markdown, usize::MAX).unwrap();
    assert!(text.contains("\n\\# Big: the chance"), "{text}");
}
