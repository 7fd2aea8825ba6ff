//! One list of settings serves for reading and for writing, so that the two cannot disagree.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use bumpalo::Bump;
use toml::de::DeTable;

use super::error::{Fault, RulesFileCause};
use super::value::{Node, Value, accepted, expected};
use crate::blank::is_same_name;
use crate::error::RulesError;

/// Changes a subject one setting at a time: to what a table says, or to what a target has.
pub(super) struct Form<'a, 't, S> {
    pub now: S,
    pub arena: &'a Bump,
    job: Job<'t, S>,
    /// When reading, the keys that were asked for. When writing, the lines.
    lines: Vec<String>,
    /// When reading, the keys whose values were not those of the start.
    changed: Vec<String>,
    settings_given: usize,
}

/// What a table has made of a subject.
pub(super) struct Reading<'t, S> {
    pub subject: S,
    pub settings_given: usize,
    table: &'t DeTable<'t>,
    changed: Vec<String>,
}

impl<'t, S> Reading<'t, S> {
    pub fn node(&self, key: &str) -> Option<&'t Node<'t>> {
        find(self.table, key)
    }

    pub fn has(&self, key: &str) -> bool {
        self.node(key).is_some()
    }

    /// Whether the table has given this setting another value. The key may be of a part of a setting.
    pub fn has_changed(&self, key: &str) -> bool {
        self.changed_setting(key).is_some()
    }

    pub fn fault(&self, key: &str, cause: RulesFileCause) -> Fault {
        let node = self.node(self.changed_setting(key).unwrap_or(key));
        Fault::new(node.map_or(0, |node| node.span().start), key, cause)
    }

    fn changed_setting(&self, key: &str) -> Option<&str> {
        let outer = key.split('.').next().unwrap_or(key);
        self.changed.iter().map(String::as_str).find(|&own| own == key || own == outer)
    }
}

enum Job<'t, S> {
    Read(&'t DeTable<'t>),
    Write { target: S, writes_all: bool },
}

pub(super) type Settings<'a, S> = fn(&mut Form<'a, '_, S>) -> Result<(), Fault>;

impl<'a, 't, S: Copy> Form<'a, 't, S> {
    fn new(start: S, arena: &'a Bump, job: Job<'t, S>) -> Self {
        Self { now: start, arena, job, lines: Vec::new(), changed: Vec::new(), settings_given: 0 }
    }

    /// The subject with the settings of a table. A key that is none of them is refused.
    pub fn read(
        start: S,
        table: &'t DeTable<'t>,
        arena: &'a Bump,
        settings: Settings<'a, S>,
    ) -> Result<Reading<'t, S>, Fault> {
        let mut form = Self::new(start, arena, Job::Read(table));
        settings(&mut form)?;
        check_keys(table, "", &form.lines)?;
        let Self { now: subject, changed, settings_given, .. } = form;
        Ok(Reading { subject, settings_given, table, changed })
    }

    /// A line for each setting in which the target differs from the start, or for all of them.
    pub fn write(
        start: S,
        target: S,
        writes_all: bool,
        arena: &'a Bump,
        settings: Settings<'a, S>,
    ) -> Vec<String> {
        let job = Job::Write { target, writes_all };
        let mut form = Self::new(start, arena, job);
        // Only reading can fail.
        _ = settings(&mut form);
        form.lines
    }

    /// A setting that may have any value of its type.
    #[inline(never)] // There are some sixty settings, and only a few types.
    pub fn field<T: Value<'a>>(
        &mut self,
        key: &str,
        field: &dyn Fn(&mut S) -> &mut T,
    ) -> Result<(), Fault> {
        let put = |mut subject, value| {
            *field(&mut subject) = value;
            Ok(subject)
        };
        self.built(key, &|subject| *field(&mut { *subject }), &put).map(drop)
    }

    /// A setting with a getter and a builder. Says whether the file has its key.
    #[inline(never)]
    pub fn built<T: Value<'a>>(
        &mut self,
        key: &str,
        get: &dyn Fn(&S) -> T,
        put: &dyn Fn(S, T) -> Result<S, RulesError>,
    ) -> Result<bool, Fault> {
        let (value, node) = match &self.job {
            &Job::Read(table) => {
                let Some(node) = self.ask_for(table, key) else { return Ok(false) };
                (T::read(node, self.arena).map_err(|fault| fault.under(key))?, Some(node))
            }
            Job::Write { target, .. } => (get(target), None),
        };
        let is_changed = value != get(&self.now);
        let put = &|subject| put(subject, value);
        if let Some(node) = node {
            self.take(key, node, is_changed, put)?;
        } else if is_changed || matches!(self.job, Job::Write { writes_all: true, .. }) {
            self.add_line(key, value.write(), put);
        } else {
            return Ok(false);
        }
        Ok(true)
    }

    // These three are the parts of `built` that are compiled once, and not for each type of value.

    #[inline(never)]
    fn ask_for(&mut self, table: &'t DeTable<'t>, key: &str) -> Option<&'t Node<'t>> {
        self.lines.push(key.into());
        find(table, key)
    }

    #[inline(never)]
    fn take(
        &mut self,
        key: &str,
        node: &Node<'_>,
        is_changed: bool,
        put: &dyn Fn(S) -> Result<S, RulesError>,
    ) -> Result<(), Fault> {
        self.settings_given += 1;
        if is_changed {
            self.changed.push(key.into());
        }
        self.now = accepted(node, put(self.now)).map_err(|fault| fault.under(key))?;
        Ok(())
    }

    #[inline(never)]
    fn add_line(&mut self, key: &str, value: String, put: &dyn Fn(S) -> Result<S, RulesError>) {
        self.lines.push(format!("{key} = {value}"));
        self.now = put(self.now).unwrap_or(self.now);
    }

    /// A key that the caller has read already.
    pub fn skip(&mut self, key: &str) {
        if let Job::Read(_) = self.job {
            self.lines.push(key.into());
        }
    }

    /// Blames a key for what is wrong with the subject as a whole.
    pub fn blame<T>(&self, key: &str, outcome: Result<T, RulesError>) -> Result<(), Fault> {
        let Job::Read(table) = self.job else { return Ok(()) };
        let Some(node) = find(table, key) else { return Ok(()) };
        accepted(node, outcome).map(drop).map_err(|fault| fault.under(key))
    }
}

fn find<'t>(table: &'t DeTable<'t>, key: &str) -> Option<&'t Node<'t>> {
    match key.split_once('.') {
        Some((first, rest)) => find(table.get(first)?.get_ref().as_table()?, rest),
        None => table.get(key),
    }
}

pub(super) fn check_keys(table: &DeTable<'_>, prefix: &str, known: &[String]) -> Result<(), Fault> {
    for (name, node) in table {
        let (at, name) = (name.span().start, name.get_ref());
        // A quoted key may hold a dot, and then leads into no table.
        let key = if name.contains('.') {
            format!("{prefix}'{name}'")
        } else {
            format!("{prefix}{name}")
        };
        if known.contains(&key) {
            continue;
        }
        let inner = format!("{key}.");
        match (known.iter().find(|known| known.starts_with(&inner)), node.get_ref().as_table()) {
            (Some(_), Some(table)) => check_keys(table, &inner, known)?,
            (Some(example), None) => {
                return Err(
                    expected(node, &format!("a table, with keys such as {example}")).under(&key)
                );
            }
            (None, _) => {
                let cause = RulesFileCause::UnknownKey(likely_meant(name, known));
                return Err(Fault::new(at, &key, cause));
            }
        }
    }
    Ok(())
}

/// A key of the same name in another spelling or in another table, or else one that starts alike.
fn likely_meant(name: &str, known: &[String]) -> Option<String> {
    let name = name.strip_prefix("with_").unwrap_or(name);
    let is_named =
        |key: &&String| key.split('.').chain([key.as_str()]).any(|part| is_same_name(part, name));
    let shared = |key: &&String| key.bytes().zip(name.bytes()).take_while(|(a, b)| a == b).count();
    let nearest = known.iter().rev().max_by_key(shared).filter(|key| shared(key) >= 4);
    known.iter().find(is_named).or(nearest).map(String::to_string)
}
