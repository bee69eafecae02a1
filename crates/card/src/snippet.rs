//! HTML for a blogger to paste.

/// Text that HTML will show as it is, in an element or an attribute.
pub fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;").replace('\'', "&#39;")
}

/// `script` is the address of the script that fits the height, if that is wanted.
pub fn iframe(address: &str, title: &str, height: u32, script: Option<&str>) -> String {
    let script =
        script.map(|script| format!("\n<script async src=\"{}\"></script>", escaped(script))).unwrap_or_default();
    let [address, title] = [address, title].map(escaped);
    format!(
        "<iframe src=\"{address}\" title=\"{title}\" loading=\"lazy\" width=\"100%\" height=\"{height}\" style=\"border:0;max-width:760px\" data-hitcurve></iframe>{script}"
    )
}

/// For hosts that strip iframes: a picture that links back.
pub fn image(picture: &str, description: &str, link: &str, width: u32) -> String {
    let [picture, description, link] = [picture, description, link].map(escaped);
    format!(
        "<a href=\"{link}\"><img src=\"{picture}\" alt=\"{description}\" width=\"{width}\" style=\"max-width:100%;height:auto\"></a>"
    )
}
