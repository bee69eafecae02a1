//! The line to a worker.

use logic::line::{Event, Line, Order};
use logic::messages::{Reply, Request};

/// What the line orders, in a word or two each. A request is known by its one byte, and a listener is a number.
fn orders(line: &mut Line<u8>, event: Event<u8>) -> Vec<String> {
    let said = |order| match order {
        Order::Send(Request::ReadFile(bytes)) => format!("send {}", bytes[0]),
        Order::Tell(listener, Reply::Failed(_)) => format!("fail {listener}"),
        Order::Tell(listener, _) => format!("tell {listener}"),
        Order::Wait(job) => format!("wait {job}"),
        other => format!("{other:?}").to_lowercase(),
    };
    line.hear(event).into_iter().map(said).collect()
}

fn ask(number: u8) -> Event<u8> {
    Event::Ask(Request::ReadFile(vec![number]), number)
}

fn answer() -> Event<u8> {
    Event::Heard(Reply::File(String::new()))
}

fn failure() -> Event<u8> {
    Event::Heard(Reply::Failed(String::new()))
}

/// A line whose worker is on the first request.
fn busy() -> Line<u8> {
    let mut line = Line::default();
    assert_eq!(orders(&mut line, ask(1)), ["start"]);
    assert_eq!(orders(&mut line, Event::Loaded), ["send 1"]);
    line
}

#[test]
fn progress_and_then_the_answer_reach_the_listener_and_the_worker_is_kept() {
    let line = &mut busy();
    assert_eq!(
        orders(line, Event::Heard(Reply::Progress(logic::messages::Progress { done: 1, of: 2 }, None))),
        ["tell 1"]
    );
    assert_eq!(orders(line, answer()), ["tell 1"]);
    assert!(orders(line, Event::Stop).is_empty());
    assert_eq!(orders(line, ask(2)), ["send 2"]);
}

#[test]
fn only_the_latest_request_follows_an_overtaken_one() {
    let line = &mut busy();
    assert_eq!(orders(line, ask(2)), ["wait 1"]);
    assert!(orders(line, ask(3)).is_empty());
    assert_eq!(orders(line, answer()), ["send 3"]);
    assert_eq!(orders(line, ask(4)), ["wait 2"]);
    assert!(orders(line, Event::Waited(1)).is_empty(), "that was patience with the job before");
}

#[test]
fn a_worker_that_is_stuck_on_an_unwanted_job_is_ended() {
    let line = &mut busy();
    orders(line, ask(2));
    assert_eq!(orders(line, Event::Waited(1)), ["end", "start"]);
    assert_eq!(orders(line, Event::Loaded), ["send 2"]);
    assert_eq!(orders(line, Event::Abandon), ["wait 2"]);
    assert_eq!(orders(line, Event::Waited(2)), ["end"]);
}

#[test]
fn a_slow_load_is_not_begun_again_and_its_failure_reaches_the_latest_listener() {
    let line = &mut Line::default();
    orders(line, ask(1));
    assert!(orders(line, ask(2)).is_empty());
    assert_eq!(orders(line, failure()), ["end", "fail 2"]);
    assert_eq!(orders(line, ask(3)), ["start"]);
    assert_eq!(orders(line, Event::Stop), ["end"]);
}

#[test]
fn a_crash_is_news_only_for_the_job_that_caused_it() {
    assert_eq!(orders(&mut busy(), failure()), ["end", "fail 1"]);
    let line = &mut busy();
    orders(line, ask(2));
    assert_eq!(orders(line, failure()), ["end", "start"]);
}
