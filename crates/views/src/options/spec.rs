//! A view, parsed.

use super::choices::Word;
use super::declaration::Declaration;
use super::groups::{Looks, Other};
use super::notice;
use super::option::{Opt, Results};
use super::reader::{Read, Reader};
use super::spelt::View;
use card::{Control, Widget};
use study::Key;

/// What a view asks for, as it now is.
#[derive(Clone)]
pub struct Spec {
    /// The view, as it is spelt.
    pub view: View,
    /// What is worked out, unless no plot has that name.
    pub plot: Option<Declaration>,
    /// The results that it names, whatever its plot.
    pub results: Results,
    /// The second result, if its plot takes one.
    pub against: Option<Other>,
    /// How it is titled and drawn.
    pub looks: Looks,
    /// A view that is closed is not worked out.
    pub is_open: bool,
    /// Whether the rule's text has it open.
    pub is_open_as_written: bool,
    /// It has been taken off the page.
    pub is_hidden: bool,
    /// A warning for each of its options that has no effect.
    pub notices: Vec<lang::Fault>,
}

impl Spec {
    /// Parses a view's options, by its own among these plots.
    pub fn of(view: &View, plots: &[Declaration]) -> Self {
        let mut reader = Reader::new(view);
        let plot = plots.iter().find(|plot| plot.name == view.plot()).copied();
        plot.inspect(|plot| (plot.take_options)(&mut reader));
        let against = reader.taken.contains(&"against").then(|| Other::read(&mut Reader::new(view), "against"));
        let looks = Looks::read(&mut reader);
        let open: Opt<bool> = reader.option("open");
        let hidden: Opt<bool> = reader.option("hidden");
        let mut notices = std::mem::take(&mut reader.notices);
        if let Some(Declaration { name: plot, .. }) = plot {
            let reason = format!("the plot `{plot}` has no such option");
            notices.extend(reader.left_over().map(|name| notice::does_nothing(&reader.key(name), &reason, None)));
        }
        Self {
            view: view.clone(),
            plot,
            against,
            results: Reader::new(view).results(),
            looks,
            is_open: open.get() != Some(&false),
            is_open_as_written: open.written.as_deref() != Some(false.word()),
            is_hidden: hidden.get() == Some(&true),
            notices,
        }
    }

    /// The name of every option that a view of any of these plots can have.
    pub fn option_names(plots: &[Declaration]) -> Vec<&'static str> {
        let blank = View::default();
        let mut reader = Reader::new(&blank);
        reader.taken.extend(["open", "hidden"]);
        Looks::read(&mut reader);
        plots.iter().for_each(|plot| (plot.take_options)(&mut reader));
        reader.taken
    }

    /// Whether it is of a tool, or has a simulation laid over it.
    pub fn needs_the_tools(&self) -> bool {
        self.plot.is_some_and(|plot| plot.is_a_tool) || self.view.get("trials").is_some()
    }

    /// Its plot's options.
    pub fn options<Options: Read>(&self) -> Options {
        Options::read(&mut Reader::new(&self.view), "")
    }

    /// The control for one of its options, which has the `usual` value where neither the text nor the user sets it.
    pub fn control<T>(&self, option: &Opt<T>, label: &str, widget: Widget, usual: &str) -> Control {
        let value = option.typed.as_deref().unwrap_or(usual);
        let usual = option.written.as_deref().unwrap_or(usual);
        Control::new(Key::of_view(&self.view.id, option.name), label, widget, value.into(), usual.into())
    }
}
