//! `dropwalk explain`.

use std::io::Write;
use std::path::PathBuf;

use clap::Args;

use super::help::{examples, say};
use super::output_file::OutputFile;
use super::status::{Status, Stop};
use super::{console, input, stated};
use crate::notation::Source;
use crate::notation::fault::{Cause, Fault};
use crate::notation::{self, Cases};
use crate::problems::case::{Case, Input};
use crate::render::{self, Lesson};
use crate::text::{Lang, tr};

#[derive(Args)]
#[command(about = say("Show the worked solution, with pictures", "풀이 과정을 그림과 함께 보여 줍니다"))]
#[command(after_help = examples(&[
    "explain '[[1,2],[1,3]], [0,7,3]'",
    "explain '[[1,1,2,3]], 1, 2, 2, 2' -o walk.html",
]))]
pub struct Options {
    #[command(flatten)]
    input: input::Input,

    #[arg(short, long, value_name = "FILE", help = say(
        "Write a figure (.svg) or a page to step through (.html)",
        "그림(.svg) 또는 단계별로 넘겨 보는 페이지(.html)로 저장합니다",
    ))]
    output: Option<PathBuf>,
}

pub fn run(lang: Lang, options: &Options) -> Result<Status, Stop> {
    let given = &*options.input.given;
    let file = OutputFile::new(lang, options.output.as_deref(), &["svg", "html", "htm"], &[given])?;
    let source = input::load(lang, given)?;
    let text = notation::live_text(&source.text);
    let (mut cases, mut status, mut count) = (Cases::new(&text), Status::Success, 0);
    while let Some(written) = cases.next() {
        count += 1;
        let lesson = written
            .and_then(|written| lesson(lang, &source, Case::new(written, &text)?, &mut status));
        match (lesson, &file) {
            (Err(fault), Some(_)) => return Err(input::refuse(lang, &source, &fault)),
            (Err(fault), None) => {
                console::line(&source.report(lang, &fault));
                status = Status::Refused;
            }
            (Ok(lesson), None) => {
                let gap = if count > 1 { "\n" } else { "" };
                write!(
                    anstream::stdout(),
                    "{gap}{}",
                    render::terminal::lesson(&*lesson, lang, console::width())
                )?;
            }
            (Ok(lesson), Some(file)) => {
                file.write(&if file.extension == "svg" {
                    lesson.figure()
                } else {
                    render::page::lesson(lang, &*lesson)
                })?;
                let all = 1 + cases.by_ref().count();
                if all > 1 {
                    console::note(
                        lang,
                        &tr!(
                            lang,
                            "a file holds one case: this is the first of {all}",
                            "파일에는 케이스 하나만 담깁니다. {all}개 중 첫 번째를 저장했습니다"
                        ),
                    );
                }
            }
        }
    }
    input::note_skipped(lang, &source, &cases.skipped());
    if count == 0 {
        Err(input::refuse(lang, &source, &Cause::NoCase.nowhere()))
    } else {
        Ok(status)
    }
}

fn lesson(
    lang: Lang,
    source: &Source,
    case: Case,
    status: &mut Status,
) -> Result<Box<dyn Lesson>, Fault> {
    *status = (*status).max(stated::report_for(lang, source, &case));
    match case.input {
        Input::Drop(tree) => Ok(crate::problems::drop::lesson::lesson(lang, tree, None)),
        Input::Pickup(terrain, ends) => {
            crate::problems::pickup::lesson::lesson(lang, &terrain, [ends.start, ends.item], None)
                .map_err(|error| ends.fault(error))
        }
    }
}
