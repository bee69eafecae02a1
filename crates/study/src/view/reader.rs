//! Takes a view's options one by one, and keeps count of those that were taken.

use super::{NONE, Notice, Opt, Parse, View};

pub struct Reader<'a> {
    pub view: &'a View,
    taken: Vec<&'static str>,
    pub notices: Vec<Notice>,
}

/// One option, or a group of them that goes by the name of its first.
pub trait Read {
    fn read(reader: &mut Reader, name: &'static str) -> Self;
}

impl<T: Parse> Read for Opt<T> {
    fn read(reader: &mut Reader, name: &'static str) -> Self {
        reader.option(name)
    }
}

impl<'a> Reader<'a> {
    pub fn new(view: &'a View) -> Self {
        Self { view, taken: vec!["plot"], notices: Vec::new() }
    }

    pub fn option<T: Parse>(&mut self, name: &'static str) -> Opt<T> {
        self.taken.push(name);
        let typed = self.view.get(name);
        let value = typed.map(T::parse);
        if let Some(Err(unreadable)) = &value
            && !T::choices().is_empty()
        {
            let typed = unreadable.0.clone();
            self.notices.push(Notice::NotAChoice { key: self.key(name), typed, choices: T::choices() });
        }
        Opt {
            name,
            typed: typed.map(String::from),
            written: self.view.written.get(name).filter(|written| !written.is_empty()).cloned(),
            is_changed: self.view.is_changed(name),
            value,
        }
    }

    /// An option that was written for certain values of others. It lapses when one of those is changed.
    pub fn option_given<T: Parse>(&mut self, name: &'static str, premises: &[&str]) -> Opt<T> {
        if !premises.iter().any(|premise| self.view.is_changed(premise)) {
            return self.option(name);
        }
        if self.view.is_changed(name) {
            return Opt { written: None, ..self.option(name) };
        }
        self.taken.push(name);
        Opt::unset(name)
    }

    /// The results that a view shows. Those that were written say nothing of another sort.
    pub fn results(&mut self) -> Opt<Vec<String>> {
        self.option_given("of", &["like"])
    }

    /// The options that have not been taken. One that is set to none, or was written for another plot, is no slip.
    pub fn left_over(&self) -> impl Iterator<Item = &'a str> {
        let view = self.view;
        let names = view.options.keys().map(String::as_str);
        names.filter(move |name| {
            let has_lapsed = view.is_changed("plot") && !view.is_changed(name);
            view.get(name).is_some_and(|value| value != NONE) && !self.taken.contains(name) && !has_lapsed
        })
    }

    pub fn key(&self, name: &str) -> String {
        format!("{}.{name}", self.view.id)
    }
}
