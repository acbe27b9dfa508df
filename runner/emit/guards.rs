//! Joins the lines written for several releases, with `#if` only around those that differ.

/// The lines for one release of the headers, and the condition for that release or a later one.
pub(super) struct Variant {
    pub guard: String,
    pub lines: Vec<String>,
}

/// The variants come oldest first.
pub(super) fn join(variants: &[Variant]) -> Vec<String> {
    let mut distinct: Vec<_> = variants.iter().map(|variant| (&*variant.guard, &variant.lines[..])).collect();
    distinct.dedup_by_key(|(_, lines)| *lines);
    nest(&distinct)
}

fn nest(variants: &[(&str, &[String])]) -> Vec<String> {
    let [(_, oldest), newer @ ..] = variants else { return Vec::new() };
    let Some((guard, _)) = newer.first() else { return oldest.to_vec() };
    let shortest = variants.iter().map(|(_, lines)| lines.len()).min().unwrap_or(0);
    let head = (0..shortest).take_while(|&at| newer.iter().all(|(_, lines)| lines[at] == oldest[at])).count();
    let ends_alike =
        |back: &usize| newer.iter().all(|(_, lines)| lines[lines.len() - back] == oldest[oldest.len() - back]);
    let tail = (1..=shortest - head).take_while(ends_alike).count();
    let middles: Vec<_> = newer.iter().map(|(guard, lines)| (*guard, &lines[head..lines.len() - tail])).collect();
    let otherwise = &oldest[head..oldest.len() - tail];

    let mut joined = oldest[..head].to_vec();
    joined.push(format!("#if {guard}"));
    joined.extend(nest(&middles));
    joined.extend((!otherwise.is_empty()).then(|| "#else".to_owned()));
    joined.extend_from_slice(otherwise);
    joined.push("#endif".to_owned());
    joined.extend_from_slice(&oldest[oldest.len() - tail..]);
    joined
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    /// What the preprocessor leaves, where each guard is the number of a release.
    fn preprocess(lines: &[String], release: usize) -> Vec<String> {
        let (mut open, mut kept) = (Vec::new(), Vec::new());
        for line in lines {
            match (line.strip_prefix("#if "), line.as_str()) {
                (Some(guard), _) => open.push(release >= guard.parse().unwrap()),
                (_, "#else") => *open.last_mut().unwrap() ^= true,
                (_, "#endif") => drop(open.pop()),
                _ => kept.extend((!open.contains(&false)).then(|| line.clone())),
            }
        }
        kept
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn each_release_gets_its_own_lines(all in prop::collection::vec(prop::collection::vec("[ab]", 0..5), 1..5)) {
            let variant = |(release, lines): (usize, &Vec<String>)| Variant { guard: release.to_string(), lines: lines.clone() };
            let joined = join(&all.iter().enumerate().map(variant).collect::<Vec<_>>());
            for (release, lines) in all.iter().enumerate() {
                prop_assert_eq!(&preprocess(&joined, release), lines);
            }
        }
    }
}
