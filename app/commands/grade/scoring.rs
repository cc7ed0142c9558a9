//! Groups of tests, and the points that a program earns from them.

/// Every judge takes this for full marks.
pub const FULL_POINTS: u32 = 100;
/// UOJ takes this from full marks if an extra test fails.
const EXTRA_TEST_PENALTY: f64 = 3.0;
/// Points are given to two decimal places.
const HUNDREDTHS: f64 = 100.0;

/// A judge whose config can be read. Its name is a value of `pack --format`.
#[derive(Clone, Copy, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Judge {
    Dmoj,
    Hydro,
    Luogu,
    Uoj,
}

/// With no groups, each file counts alike.
#[derive(Clone, Default)]
pub struct Scoring {
    /// The config's name, and the judge that it is for.
    pub source: Option<(String, Judge)>,
    pub groups: Vec<ScoredGroup>,
    /// The indices of the files that only a program with full marks is given.
    pub extra_tests: Vec<usize>,
}

#[derive(Clone)]
pub struct ScoredGroup {
    pub combining: Combining,
    /// The index of each file in the data, and its points.
    pub tests: Vec<(usize, f64)>,
    /// The indices of the earlier groups that must be passed in full.
    pub needs: Vec<usize>,
}

/// How the points of a group follow from those of its tests. The names and the default are Hydro's.
#[derive(Clone, Copy, Default, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Combining {
    #[default]
    Min,
    Sum,
    Max,
}

/// Whether each file was passed. A file that cannot be read is `None`, and does not count.
type Passes<'a> = &'a [Option<bool>];

impl ScoredGroup {
    fn earned(&self, passes: Passes<'_>) -> f64 {
        let earned =
            |&(file, points): &(usize, f64)| Some(if passes[file]? { points } else { 0.0 });
        self.combined(self.tests.iter().filter_map(earned))
    }

    pub fn points(&self) -> f64 {
        self.combined(self.tests.iter().map(|&(_, points)| points))
    }

    fn combined(&self, points: impl Iterator<Item = f64>) -> f64 {
        let combine = |one: f64, other: f64| match self.combining {
            Combining::Min => one.min(other),
            Combining::Sum => one + other,
            Combining::Max => one.max(other),
        };
        rounded(points.reduce(combine).unwrap_or(0.0))
    }

    pub fn has(&self, file: usize) -> bool {
        self.tests.iter().any(|&(own, _)| own == file)
    }
}

impl Scoring {
    pub fn earned_by_group(&self, passes: Passes<'_>) -> Vec<f64> {
        let (mut earned, mut is_passed): (Vec<f64>, Vec<bool>) = (Vec::new(), Vec::new());
        for group in &self.groups {
            let is_open = group.needs.iter().all(|&earlier| is_passed[earlier]);
            let has_failure = group.tests.iter().any(|&(file, _)| passes[file] == Some(false));
            is_passed.push(is_open && !has_failure);
            earned.push(if is_open { group.earned(passes) } else { 0.0 });
        }
        earned
    }

    pub fn earned(&self, passes: Passes<'_>) -> f64 {
        if self.groups.is_empty() {
            let passed = passes.iter().filter(|&&pass| pass == Some(true)).count();
            let counted = passes.iter().flatten().count().max(1);
            return rounded(f64::from(FULL_POINTS) * passed as f64 / counted as f64);
        }
        let earned = rounded(self.earned_by_group(passes).iter().sum());
        let has_failed = |&file: &usize| passes[file] == Some(false);
        let mut scored = self.groups.iter().flat_map(|group| &group.tests).map(|(file, _)| file);
        if !matches!(self.source, Some((_, Judge::Uoj))) || scored.any(has_failed) {
            return earned;
        }
        // UOJ gives full marks for passing every test, whatever the points add up to.
        let penalty =
            if self.extra_tests.iter().any(has_failed) { EXTRA_TEST_PENALTY } else { 0.0 };
        f64::from(FULL_POINTS) - penalty
    }

    /// Whether `name` is the config, which then does not count as a skipped file.
    pub fn is_read_from(&self, name: &str) -> bool {
        self.source.as_ref().is_some_and(|(config, _)| config == name)
    }

    /// Whether each group has some points, and they add up to 100.
    pub fn is_usual(&self) -> bool {
        let points = self.groups.iter().map(ScoredGroup::points);
        points.clone().all(|points| points > 0.0) && points.sum::<f64>() == f64::from(FULL_POINTS)
    }

    /// Whether a file can change anybody's points.
    pub fn counts(&self, file: usize) -> bool {
        self.groups.is_empty()
            || self.extra_tests.contains(&file)
            || self.groups.iter().any(|group| group.has(file))
    }
}

fn rounded(points: f64) -> f64 {
    (points * HUNDREDTHS).round() / HUNDREDTHS
}

/// Splits `total` into `count` whole shares, and returns share `number`, counted from 1. The last
/// shares get what is left over.
pub fn even_share(total: usize, number: usize, count: usize) -> usize {
    (total + number - 1) / count
}
