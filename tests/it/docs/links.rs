//! Every relative link in the manual leads to a file, and every anchor to a heading.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use pulldown_cmark::{Event, Tag, TagEnd};

use super::{events, pages};
use crate::support::Scratch;

/// The anchors that GitHub gives a page's headings. A heading that stands twice gets a number.
fn anchors(page: &Path) -> Vec<String> {
    let (mut anchors, mut uses, mut heading) = (Vec::new(), HashMap::new(), String::new());
    for event in events(page) {
        if let Event::Text(text) | Event::Code(text) = &event {
            heading += text;
        } else if let Event::Start(Tag::Heading { .. }) = event {
            heading.clear();
        } else if let Event::End(TagEnd::Heading(_)) = event {
            let mut anchor = heading.to_lowercase().replace(' ', "-");
            anchor.retain(|c| c.is_alphanumeric() || matches!(c, '-' | '_'));
            let earlier = *uses.entry(anchor.clone()).and_modify(|count| *count += 1).or_insert(0);
            anchors.push(if earlier == 0 { anchor } else { format!("{anchor}-{earlier}") });
        }
    }
    anchors
}

fn relative_links(page: &Path) -> Vec<String> {
    let target = |event| {
        let Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) = event else { return None };
        Some(dest_url.into_string())
    };
    events(page).into_iter().filter_map(target).filter(|link| !link.contains("://")).collect()
}

/// Each link that leads nowhere, after the page that has it.
fn broken_links(pages: &[PathBuf]) -> Vec<String> {
    let (mut broken, mut anchors_of) = (Vec::new(), HashMap::new());
    for page in pages {
        for link in relative_links(page) {
            let (file, anchor) = link.split_once('#').unwrap_or((&link, ""));
            let target = if file.is_empty() { page.clone() } else { page.parent().unwrap().join(file) };
            let leads_somewhere = target.canonicalize().is_ok_and(|target| {
                anchor.is_empty()
                    || anchors_of.entry(target).or_insert_with_key(|it| anchors(it)).iter().any(|it| it == anchor)
            });
            if !leads_somewhere {
                broken.push(format!("{}: {link}", page.display()));
            }
        }
    }
    broken
}

#[test]
fn every_link_leads_somewhere() {
    let broken = broken_links(&pages());
    assert!(broken.is_empty(), "{broken:#?}");
}

#[test]
fn a_missing_file_or_heading_is_noticed() {
    let scratch = Scratch::new();
    scratch.write("other.md", "# `run --watch`, again\n# Twice\n# Twice\n```\n# Comment\n```\n");
    let sound = "[a](#own) [b](other.md#run---watch-again) [c](other.md#twice-1) [d](.) `[e](code)`";
    let lost = ["gone.md", "#twice", "other.md#twice-2", "other.md#comment"];
    let page = scratch.write("page.md", format!("# Own\n{sound} {}", lost.map(|it| format!("[f]({it})")).join(" ")));
    let expected = lost.map(|link| format!("{}: {link}", page.display()));
    assert_eq!(broken_links(&[page]), expected);
}
