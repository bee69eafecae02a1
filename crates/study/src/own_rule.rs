//! A rule of the user's own that is laid over a page. It is kept as a what-if is, but shares nothing with the original.

use crate::{Key, Rule, Study, WhatIf};

impl WhatIf {
    /// What a rule of the user's own goes by until they name it.
    pub const OWN_RULE: &str = "My rule";

    /// Whether it is a rule of its own, and not a change to the page's.
    pub fn is_an_own_rule(&self) -> bool {
        self.changes.contains_key(&Key::RULE)
    }

    /// Whether a setting is its own to change, while it is on the form.
    pub fn takes(&self, key: &Key) -> bool {
        key.input().is_some() || (self.is_an_own_rule() && [Key::EXAMPLE, Key::RESULT, Key::AGAINST].contains(key))
    }

    /// The same with a study's rule and inputs in place of all its changes.
    pub fn with_own_rule(self, study: Study) -> Self {
        let Study { rule, settings: mut changes } = study.unpacked();
        changes.retain(|key, _| key.input().is_some() || *key == Key::EXAMPLE);
        match rule {
            Rule::BuiltIn(id) => changes.extend([(Key::RULE, id)]),
            Rule::Source(source) => changes.extend([(Key::RULE, String::new()), (Key::TEXT, source)]),
        }
        Self { changes, ..self }
    }
}

impl Study {
    /// Whether a rule of the user's own is laid over it.
    pub fn has_an_own_rule(&self) -> bool {
        self.what_ifs().iter().any(WhatIf::is_an_own_rule)
    }

    /// Those of its what-ifs that change its own rule, and so have to follow changes to that.
    pub fn variants(&self) -> Vec<WhatIf> {
        let mut all = self.what_ifs();
        all.retain(|what_if| !what_if.is_an_own_rule());
        all
    }

    /// What a rule of the user's own starts from: the built-in with this id or no text, and this page's way with figures.
    pub(crate) fn for_an_own_rule(mut self, id: &str) -> Self {
        self.settings.retain(|key, _| [Key::NUMBERS, Key::ESTIMATE, Key::EXACT].contains(key));
        Self { rule: if id.is_empty() { Rule::Source(String::new()) } else { Rule::BuiltIn(id.into()) }, ..self }
    }
}
