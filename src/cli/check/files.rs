//! From the names on the command line to the solutions that they hold.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::options::Options;
use super::post;
use crate::cli::input;
use crate::cli::status::Stop;
use crate::notation::Source;
use crate::notation::fault::Cause;
use crate::runner::{Language, Solution};
use crate::text::{self, Lang, path_name, tr};

const LARGEST_SOLUTION: u64 = 4 << 20;
const MOST_FILES: usize = 10_000;
/// Folders of other people's code, or of copies.
const SKIPPED_FOLDERS: [&str; 5] = ["node_modules", "__pycache__", "venv", "target", "obj"];

/// One solution to check, or why a file gives none.
pub struct Submission {
    pub path: PathBuf,
    /// Where it starts, in a post that holds several.
    pub line: Option<usize>,
    pub solution: Result<Solution, Stop>,
}

/// A file as it was read. Watching compares these.
#[derive(PartialEq)]
pub struct Saved {
    path: PathBuf,
    is_in_folder: bool,
    bytes: Result<Vec<u8>, String>,
}

pub fn read_all(options: &Options) -> Vec<Saved> {
    let mut files = Vec::new();
    for path in &options.files {
        let mut add = |path: &Path, is_in_folder, bytes: Result<Vec<u8>, String>| {
            files.push(Saved { path: path.to_owned(), is_in_folder, bytes })
        };
        if !path.is_dir() {
            add(path, false, read(options.lang, path));
            continue;
        }
        match files_in(options, path) {
            Ok(inside) => inside.iter().for_each(|path| add(path, true, read(options.lang, path))),
            Err(message) => add(path, false, Err(message)),
        }
    }
    files
}

fn read(lang: Lang, path: &Path) -> Result<Vec<u8>, String> {
    let reader: io::Result<Box<dyn Read>> = match path == "-" {
        true => Ok(Box::new(io::stdin())),
        false => File::open(path).map(|file| Box::new(file) as _),
    };
    let mut bytes = Vec::new();
    let read = reader.and_then(|reader| reader.take(LARGEST_SOLUTION + 1).read_to_end(&mut bytes));
    if read.map_err(|error| input::unreadable(lang, path, &error))? as u64 > LARGEST_SOLUTION {
        let name = path_name(path);
        return Err(tr!(
            lang,
            "{name} is past the limit of 4 MiB for a solution",
            "{name} 파일이 풀이 크기 한도인 4 MiB를 넘습니다"
        ));
    }
    Ok(bytes)
}

/// The files at any depth that may be solutions, in the order of their names.
fn files_in(options: &Options, folder: &Path) -> Result<Vec<PathBuf>, String> {
    let (lang, mut files, mut folders) = (options.lang, Vec::new(), vec![folder.to_owned()]);
    while let Some(folder) = folders.pop() {
        let unreadable = |error| input::unreadable(lang, &folder, &error);
        for entry in std::fs::read_dir(&folder).map_err(unreadable)? {
            let entry = entry.map_err(unreadable)?;
            let (path, name) = (entry.path(), entry.file_name().to_string_lossy().into_owned());
            if name.starts_with('.') || SKIPPED_FOLDERS.contains(&&*name) {
                continue;
            }
            let is_text = options.language.is_some() && has_extension(&path, &["txt"]);
            if entry.file_type().map_err(unreadable)?.is_dir() {
                folders.push(path);
            } else if path.is_file() && (Language::of(&path).is_some() || is_post(&path) || is_text)
            {
                files.push(path);
            }
        }
        if files.len() > MOST_FILES {
            return Err(tr!(
                lang,
                "the folder is past the limit of {MOST_FILES} solutions",
                "폴더의 풀이 파일이 한도인 {MOST_FILES}개를 넘습니다"
            ));
        }
    }
    files.sort();
    Ok(files)
}

pub fn submissions(options: &Options, files: &[Saved]) -> Vec<Submission> {
    let mut all = Vec::new();
    for file in files {
        let submission = |line, solution| Submission { path: file.path.clone(), line, solution };
        match solutions_in(options, file) {
            Ok(solutions) => {
                let is_alone = solutions.len() == 1;
                let numbered = solutions.into_iter();
                all.extend(
                    numbered.map(|(line, one)| submission((!is_alone).then_some(line), Ok(one))),
                );
            }
            Err(message) => all.push(submission(None, Err(Stop::Usage(message)))),
        }
    }
    all
}

/// Each with its first line.
fn solutions_in(options: &Options, file: &Saved) -> Result<Vec<(usize, Solution)>, String> {
    let (lang, path, shown) = (options.lang, &*file.path, path_name(&file.path));
    let Some(text) = text::decode(file.bytes.clone()?) else {
        return Err(
            Source::new(String::new(), Some(shown)).summary(lang, &Cause::NotText.nowhere())
        );
    };
    let name = match path.file_name() {
        Some(name) if path != "-" => path_name(Path::new(name)),
        _ => "stdin".to_owned(),
    };
    let solution =
        |language, text: &str| Solution::new(&name, &path.with_file_name(""), language, text);
    if is_post(path) {
        let found = post::solutions(&text, options.language, options.function.as_deref(), solution);
        // A folder's README need not hold one.
        if found.is_empty() && !file.is_in_folder {
            return Err(tr!(
                lang,
                "{shown} has no fenced block that defines solution in a known language. If its block has no label, pass --as LANGUAGE",
                "{shown} 파일에 solution을 정의한 코드 블록이 없습니다. 코드 블록에 언어 표시가 없다면 --as 언어를 지정하세요"
            ));
        }
        return Ok(found);
    }
    let language = match file.is_in_folder {
        true => Language::of(path).or(options.language),
        false => options.language.or(Language::of(path)),
    };
    let Some(language) = language else {
        let known: Vec<&str> =
            Language::ALL.iter().map(|language| language.extensions[0]).collect();
        let known = known.join(", .");
        return Err(tr!(
            lang,
            "cannot tell the language of {shown}: pass --as LANGUAGE, or use one of the extensions .{known}, .md",
            "{shown} 파일의 언어를 알 수 없습니다. --as 언어를 지정하거나 확장자를 .{known}, .md 중 하나로 바꾸세요"
        ));
    };
    Ok(vec![(1, solution(language, &text))])
}

fn is_post(path: &Path) -> bool {
    has_extension(path, &["md", "markdown", "mdx"])
}

fn has_extension(path: &Path, known: &[&str]) -> bool {
    let extension = path.extension().unwrap_or_default();
    known.iter().any(|known| extension.eq_ignore_ascii_case(known))
}
