//! What is known of a plot without working it out. The page's first worker has this for the tools too.

use super::reader::{Read, Reader};

/// A plot's names and its options.
#[derive(Clone, Copy)]
pub struct Declaration {
    /// As it is spelt after `plot:`, and in links.
    pub name: &'static str,
    /// In the list of views to add, and on a card that has no title of its own.
    pub title: &'static str,
    /// A view of it that names no result has them all.
    pub shows_every_result: bool,
    /// It reads only the results at the present inputs, so it costs little once the page has those.
    pub reads_the_present: bool,
    /// It sets a what-if against the original, and so has nothing to show without one.
    pub needs_a_what_if: bool,
    /// It proposes what-ifs, so it is not worked out again for each of them.
    pub leads_to_what_ifs: bool,
    /// A rule of the user's own joins it, where it shows results like that rule's.
    pub takes_an_own_rule: bool,
    /// The site loads it on demand.
    pub is_a_tool: bool,
    /// It gives rules or tables to keep, so quick figures will not do.
    pub needs_exact_figures: bool,
    /// Reads its options, for their names and their slips.
    pub take_options: fn(&mut Reader),
}

impl Declaration {
    /// A plot that takes these options.
    pub const fn new<Options: Read>(name: &'static str, title: &'static str) -> Self {
        let take_options = |reader: &mut Reader| drop(Options::read(reader, ""));
        Self {
            name,
            title,
            shows_every_result: false,
            reads_the_present: false,
            needs_a_what_if: false,
            leads_to_what_ifs: false,
            takes_an_own_rule: false,
            is_a_tool: false,
            needs_exact_figures: false,
            take_options,
        }
    }
}
