//! A text in a dialect meets our limits, and hears of them at its own words.

use super::*;

#[test]
fn a_program_that_would_never_be_written_out_is_refused() {
    for (text, cause) in [
        ("loop A over {1..9999} { loop B over {1..9999} { X: A } } output 1".into(), "limit on the work"),
        ("set \"maximum function depth\" to 60 function: f { result: [f] + [f] } output [f]".into(), "limit"),
        ("set \"maximum function depth\" to 99999 function: f { result: [f] } output [f]".into(), "too deep"),
        ("S: {1} loop I over {1..99} { S: {S, S} } output S".into(), "limit"),
        ("output {1..999999999999}".into(), "100,000 items"),
        ("loop N over {1..201} { output dN }".into(), "200 results"),
        (format!("output {}1{}", "(".repeat(5000), ")".repeat(5000)), "120"),
        (format!("output {}1", "-".repeat(5000)), "120"),
        (format!("/r {}1d6{}", "(".repeat(5000), ")".repeat(5000)), "120"),
        ("/r 1d999999r1".into(), "100,000 sides"),
    ] {
        let text: String = text;
        // The page's workers and the command line have room for these depths. A test's own thread may not.
        let work = std::thread::Builder::new().stack_size(64 << 20).spawn(move || (refusal(&text).0, text));
        let (message, text) = work.unwrap().join().unwrap();
        assert!(message.contains(cause), "{text:.80}: {message}");
    }
}

#[test]
fn a_fault_that_the_engine_finds_points_at_the_users_statement() {
    let text = "output d6\nX: 99999d6\noutput X + 1";
    let translation = translated(text);
    let engine = api::engine();
    let opened = engine.open(&Study::of_source(&translation.source)).unwrap();
    let fault = translation.as_typed(opened.results()[1].odds.as_ref().unwrap_err());
    assert!(fault.is_limit());
    assert_eq!(&text[fault.span.range()], "X: 99999d6");
}
