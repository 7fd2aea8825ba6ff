use std::io::{self, Read};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::sync::LazyLock;
use std::thread::{self, JoinHandle};

use serde_json::Value;

/// The host and the small bot. Cargo neither builds examples for a test nor says where they are.
static PROGRAMS: LazyLock<[PathBuf; 2]> = LazyLock::new(|| {
    // With the features of the whole workspace, so that `cargo test --workspace` shares its build.
    let build = "build --workspace --profile test --example tbp --example tbp_bot";
    let mut cargo = Command::new(env!("CARGO"));
    let built = cargo.args(build.split(' ')).arg("--message-format=json").output().unwrap();
    assert!(built.status.success(), "{}", String::from_utf8_lossy(&built.stderr));
    let messages = json_lines(str::from_utf8(&built.stdout).unwrap());
    ["tbp", "tbp_bot"].map(|name| {
        let mut own = messages.iter().filter(|message| message["target"]["name"] == name);
        own.find_map(|message| message["executable"].as_str()).unwrap().into()
    })
});

pub const SMALL_BOT: &str = r#""$BOT""#;

/// What a bot's script can use, besides `$BOT`, the small bot.
const PRELUDE: &str = r#"
    info() { echo '{"type":"info","name":"Script","version":"1","author":"us","features":[]}'; }
    greet() { info; echo '{"type":"ready"}'; }
    answer() { while read -r line; do case $line in *suggest*) echo "$1"; esac; done; }
    linger() { while kill -0 $PPID 2>/dev/null; do sleep 1; done; echo 'left behind' >&3; }
"#;

pub fn json_lines(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// Starts the host. Every process beneath it holds its output open as descriptor 3, so that output
/// ends only when all of them have.
pub fn start_command(options: &str, bot: &[&str]) -> Child {
    let [host, small_bot] = &*PROGRAMS;
    Command::new("sh")
        .args(["-c", r#"exec "$@" 3>&1"#, "sh"])
        .arg(host)
        .args(options.split_whitespace())
        .args(["--think", "0", "--"])
        .args(bot)
        .env("BOT", small_bot)
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap()
}

/// Starts the host on a script, which has a child that must not outlive the host.
pub fn start(options: &str, script: &str) -> Child {
    start_command(
        options,
        &["sh", "-c", &format!("{PRELUDE} (exec >/dev/null; linger) &\n{script}")],
    )
}

fn read_aside(pipe: impl Read + Send + 'static) -> JoinHandle<String> {
    thread::spawn(|| io::read_to_string(pipe).unwrap())
}

pub struct Outcome {
    code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Outcome {
    pub fn of(mut host: Child) -> Self {
        // The host is reaped before its output ends, since only then does `linger` see that it has gone.
        let stdout = read_aside(host.stdout.take().unwrap());
        let stderr = read_aside(host.stderr.take().unwrap());
        let code = host.wait().unwrap().code();
        let [stdout, stderr] = [stdout, stderr].map(|reader| reader.join().unwrap());
        assert!(!stdout.contains("left behind"), "a process outlived the host: {stderr}");
        for text in [&stdout, &stderr] {
            assert!(!text.contains(|c: char| c.is_control() && c != '\n'), "{text:?}");
        }
        Self { code, stdout, stderr }
    }

    /// The output of a run that went well.
    #[track_caller]
    pub fn report(self) -> String {
        assert_eq!(self.code, Some(0), "{}", self.stderr);
        self.stdout
    }

    #[track_caller]
    pub fn assert_error(&self, cause: &str) {
        let last = self.stderr.lines().last().unwrap_or_default();
        assert!(last.starts_with("error: ") && last.contains(cause), "no {cause:?} in {last:?}");
        assert!(last.len() < 500, "{last}");
        assert_eq!(self.code, Some(1));
    }
}

pub fn run(options: &str, script: &str) -> Outcome {
    Outcome::of(start(options, script))
}

/// The numbers on the line of a report that starts so.
#[track_caller]
pub fn numbers(report: &str, start: &str) -> Vec<u64> {
    let line = report.lines().find(|line| line.starts_with(start)).expect(report);
    line.split(' ').filter_map(|word| word.parse().ok()).collect()
}
