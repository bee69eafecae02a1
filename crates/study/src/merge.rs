//! Carries an edit of a text into another text that was made from the same one: by lines, and then by words.

/// Longer stretches that clash are not tried word by word, which would take too long.
const MOST_BYTES_BY_WORDS: usize = 4000;

/// A text that has taken an edit, as far as it could.
#[derive(Default)]
pub struct Merged {
    pub text: String,
    /// Some of the edit was left out, since the text has its own change in the same place.
    pub has_clashed: bool,
}

/// `own` with the edit that turned `before` into `after`.
pub fn carried(before: &str, after: &str, own: &str) -> Merged {
    let mut merged = Merged::default();
    let (Ok(marked) | Err(marked)) = merge([own, before, after].map(|text| text.split('\n').collect()));
    // Inside a clash: the lines of `own`, of `before` and of `after`, as far as they have come.
    let mut sides: Vec<Vec<&str>> = Vec::new();
    for line in marked.split_terminator('\n') {
        match (line.strip_prefix(' '), sides.as_mut_slice()) {
            (Some(line), []) => merged.text.extend([line, "\n"]),
            (Some(line), [.., side]) => side.push(line),
            (None, [own, before, after]) => {
                merged.settle([own, before, after]);
                sides.clear();
            }
            (None, _) => sides.push(Vec::new()),
        }
    }
    merged.text.pop();
    merged
}

impl Merged {
    /// Changes that only touch are a clash to the library, so those are parted here.
    fn settle(&mut self, sides @ [own, before, after]: [&[&str]; 3]) {
        let has_shifted =
            |lines: &[&str]| lines.iter().zip(before).any(|(line, old)| line != old && before.contains(line));
        let is_line_for_line = |lines: &[&str]| lines.len() == before.len() && !has_shifted(lines);
        if before.is_empty() {
            let has_them_already = (0..own.len()).any(|at| own[at..].starts_with(after));
            self.text += &joined(after.iter().filter(|_| !has_them_already).chain(own));
        } else if let Some(lines) = edited(own, [before, after]).or_else(|| edited(after, [before, own])) {
            self.text += &joined(&lines);
        } else if before.len() > 1 && is_line_for_line(own) && is_line_for_line(after) {
            // So that a line which clashes does not hold the others back.
            (0..before.len()).for_each(|at| self.settle(sides.map(|lines| &lines[at..=at])));
        } else {
            let texts = sides.map(joined);
            let merged = by_words(&texts);
            self.has_clashed |= merged.is_none();
            self.text += merged.as_ref().unwrap_or(&texts[0]);
        }
    }
}

fn joined<'a>(lines: impl IntoIterator<Item = &'a &'a str>) -> String {
    lines.into_iter().flat_map(|line| [line, "\n"]).collect()
}

/// `lines` with an edit made in them, if those that it replaces stand there just once.
fn edited<'a>(lines: &[&'a str], [mut old, mut new]: [&[&'a str]; 2]) -> Option<Vec<&'a str>> {
    while !old.is_empty() && old.first() == new.first() {
        (old, new) = (&old[1..], &new[1..]);
    }
    while !old.is_empty() && old.last() == new.last() {
        (old, new) = (&old[..old.len() - 1], &new[..new.len() - 1]);
    }
    let mut places = (0..lines.len()).filter(|at| !old.is_empty() && lines[*at..].starts_with(old));
    let at = places.next().filter(|_| places.next().is_none())?;
    Some([&lines[..at], new, &lines[at + old.len()..]].concat())
}

fn by_words(texts: &[String; 3]) -> Option<String> {
    texts.iter().all(|text| text.len() <= MOST_BYTES_BY_WORDS).then_some(())?;
    let merged = merge(texts.each_ref().map(|text| words(text))).ok()?;
    Some(merged.split_terminator('\n').map(|line| if line == " " { "\n" } else { &line[1..] }).collect())
}

/// Each piece is given a line, indented so that it cannot pass for one of the marks round a clash.
fn merge(pieces: [Vec<&str>; 3]) -> Result<String, String> {
    let lined = |pieces: Vec<&str>| {
        pieces.iter().flat_map(|piece| [" ", piece.trim_end_matches('\n'), "\n"]).collect::<String>()
    };
    let [own, before, after] = pieces.map(lined);
    diffy::merge(&before, &own, &after)
}

/// Each run of letters and digits, and each other character.
fn words(text: &str) -> Vec<&str> {
    let parted = text.split_inclusive(|c: char| !c.is_alphanumeric()).flat_map(|piece| {
        let (word, mark) = piece.split_at(piece.trim_end_matches(|c: char| !c.is_alphanumeric()).len());
        [word, mark]
    });
    parted.filter(|piece| !piece.is_empty()).collect()
}
