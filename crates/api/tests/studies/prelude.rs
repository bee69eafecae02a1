//! The functions that are written in the language.

use super::*;

fn result(source: &str) -> Result<String, lang::Fault> {
    let odds = api::engine().open(&Study::of_source(source))?.results().remove(0).odds?;
    Ok(odds.mean().unwrap().to_string())
}

#[test]
fn each_gives_what_it_says() {
    assert_eq!(result("between(2d6, 6, 8)").unwrap(), "4/9");
    assert_eq!(result("margin(2d6, 7)").unwrap(), "35/36");
    assert_eq!(result("sign(d6 - 2)").unwrap(), "1/2");
    assert_eq!(result("sign(margin(d6, 4)) + sign(-3)").unwrap(), "-2/3");
}

#[test]
fn every_line_is_a_function_whose_example_runs() {
    let lines = rulesets::PRELUDE.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
    for line in lines {
        let function = lang::functions().find(|own| line.starts_with(&format!("def {}(", own.name))).unwrap();
        assert!(function.example.starts_with(function.name));
        api::engine().open(&Study::of_source(function.example)).unwrap().results().remove(0).odds.unwrap();
    }
}

#[test]
fn a_mechanic_and_the_prelude_keep_their_own_names() {
    assert_eq!(result("def margin(a, b) = a * b; margin(2, 5)").unwrap(), "10");
    assert_eq!(result("param sign = 4; let value = 9; sign + sign(-value)").unwrap(), "3");
    assert_eq!(result("def max(a, b) = 100; margin(3, 1)").unwrap(), "2");
}

#[test]
fn a_fault_points_at_the_call() {
    for (source, says) in
        [("1 + sign(d{\"a\", \"b\"})", "is a label"), ("1 + sign(1, 2)", "written like `sign(d6 - d6)`")]
    {
        let fault = result(source).unwrap_err();
        assert_eq!(&source[fault.span.range()], &source[4..]);
        assert!(fault.message.contains(says), "{}", fault.message);
    }
    assert!(result("betwen(d6, 1, 2)").unwrap_err().message.contains("Did you mean `between`?"));
}
