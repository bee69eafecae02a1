//! Takes a view's options one by one, and keeps count of those that were taken.

use super::notice;
use super::option::{NONE, Opt, Parse};
use super::spelt::View;
use study::Key;

/// A view's options, as they are taken.
pub struct Reader<'a> {
    pub(super) view: &'a View,
    pub(super) taken: Vec<&'static str>,
    pub(super) notices: Vec<lang::Fault>,
}

/// One option, or a group of them that goes by the name of its first.
pub trait Read {
    /// Takes it from a view.
    fn read(reader: &mut Reader, name: &'static str) -> Self;
}

/// Declares the options of a plot. A field's name is its option's name, and its type says how that is read.
#[macro_export]
macro_rules! options {
    ($($option:ident: $Type:ty),* $(,)?) => {
        pub(crate) struct Options {
            $(pub $option: $Type,)*
        }

        impl $crate::options::Read for Options {
            fn read(reader: &mut $crate::options::Reader, _: &'static str) -> Self {
                Self { $($option: $crate::options::Read::read(reader, stringify!($option)),)* }
            }
        }
    };
}

impl<T: Parse> Read for Opt<T> {
    fn read(reader: &mut Reader, name: &'static str) -> Self {
        reader.option(name)
    }
}

impl<'a> Reader<'a> {
    pub(super) fn new(view: &'a View) -> Self {
        Self { view, taken: vec!["plot"], notices: Vec::new() }
    }

    pub(super) fn option<T: Parse>(&mut self, name: &'static str) -> Opt<T> {
        self.taken.push(name);
        let typed = self.view.get(name);
        let value = typed.map(T::parse);
        if let Some(Err(unreadable)) = &value
            && !T::choices().is_empty()
        {
            self.notices.push(notice::not_a_choice(&self.key(name), &unreadable.0, &T::choices()));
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
    pub(super) fn option_given<T: Parse>(&mut self, name: &'static str, premises: &[&str]) -> Opt<T> {
        if !self.view.written.contains_key(name) || !premises.iter().any(|premise| self.view.is_changed(premise)) {
            return self.option(name);
        }
        if self.view.is_changed(name) {
            return Opt { written: None, ..self.option(name) };
        }
        self.taken.push(name);
        Opt { name, typed: None, written: None, is_changed: false, value: None }
    }

    /// The results that a view shows. Those that were written say nothing of another sort.
    pub(super) fn results(&mut self) -> Opt<Vec<String>> {
        self.option_given("of", &["like"])
    }

    /// The options that have not been taken. One that is set to none, or was written for another plot, is no slip.
    pub(super) fn left_over(&self) -> impl Iterator<Item = &'a str> {
        let view = self.view;
        let names = view.options.keys().map(String::as_str);
        names.filter(move |name| {
            let has_lapsed = view.is_changed("plot") && !view.is_changed(name);
            view.get(name).is_some_and(|value| value != NONE) && !self.taken.contains(name) && !has_lapsed
        })
    }

    pub(super) fn key(&self, name: &str) -> Key {
        Key::of_view(&self.view.id, name)
    }
}
