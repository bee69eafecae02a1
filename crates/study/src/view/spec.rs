//! A view, parsed.

use super::plots::Results;
use super::reader::Reader;
use super::{Looks, Notice, Opt, Parse, Plot, PlotKind, Unreadable, View, Word};
use crate::{Control, Widget};

/// What a view asks for, as it now is.
#[derive(Clone, Debug)]
pub struct Spec {
    /// The view's name.
    pub id: String,
    /// What is worked out, unless no plot has that name.
    pub plot: Result<Plot, Unreadable>,
    /// The results that it names, whatever its plot.
    pub results: Results,
    /// How it is titled and drawn.
    pub looks: Looks,
    /// A view that is closed is not worked out.
    pub is_open: bool,
    /// Whether the rule's text has it open.
    pub is_open_as_written: bool,
    /// It has been taken off the page.
    pub is_hidden: bool,
    /// Its options that have no effect.
    pub notices: Vec<Notice>,
}

impl Spec {
    /// Parses a view's options.
    pub fn of(view: &View) -> Self {
        let mut reader = Reader::new(view);
        let plot = PlotKind::parse(view.plot()).map(|kind| Plot::read(kind, &mut reader));
        let looks = Looks::read(&mut reader);
        let open: Opt<bool> = reader.option("open");
        let hidden: Opt<bool> = reader.option("hidden");
        let mut notices = std::mem::take(&mut reader.notices);
        if let Ok(plot) = &plot {
            let plot = plot.kind().word();
            notices.extend(reader.left_over().map(|name| Notice::DoesNotApply { key: reader.key(name), plot }));
        }
        Self {
            id: view.id.clone(),
            plot,
            results: Reader::new(view).results(),
            looks,
            is_open: open.get() != Some(&false),
            is_open_as_written: open.written.as_deref() != Some(false.word()),
            is_hidden: hidden.get() == Some(&true),
            notices,
        }
    }

    /// Which plot it is.
    pub fn kind(&self) -> Option<PlotKind> {
        self.plot.as_ref().ok().map(Plot::kind)
    }

    /// The control for one of its options, which has the `usual` value where neither the text nor the user sets it.
    pub fn control<T>(&self, option: &Opt<T>, label: &str, widget: Widget, usual: &str) -> Control {
        let value = option.typed.as_deref().unwrap_or(usual);
        let usual = option.written.as_deref().unwrap_or(usual);
        Control::new(format!("{}.{}", self.id, option.name), label, widget, value.into(), usual.into())
    }
}

impl View {
    /// Whether it needs the engine's `tools` feature.
    pub fn is_a_tool(&self) -> bool {
        PlotKind::spelt(self.plot()).is_some_and(PlotKind::is_a_tool)
    }
}
