// The page's own words. Whatever is said of a case or a solution comes from the engine.

import type { Lang } from "./engine/types.ts";
import { LONGEST_TEXT } from "./limits.ts";
import { recallChoice, remember } from "./storage.ts";

const longest = LONGEST_TEXT.toLocaleString("en");

const WORDS = {
  title: ["dropwalk: find the input that breaks your solution", "dropwalk: 내 풀이의 반례 찾기"],
  checkTab: ["Check", "반례 찾기"],
  exploreTab: ["Explore", "풀이 보기"],
  otherLanguage: ["한국어", "English"],
  footer: [
    "Everything runs in this browser. Not affiliated with Programmers.",
    "모든 계산은 이 브라우저 안에서 이루어집니다. 프로그래머스와는 관련이 없습니다.",
  ],
  licenses: ["Licences", "라이선스"],
  pickup: ["Pick up the item", "아이템 줍기"],
  drop: ["Drop 1, 2, 3", "1,2,3 떨어트리기"],

  checkTitle: ["Find the smallest input that breaks your solution", "내 풀이의 가장 작은 반례를 찾아 드립니다"],
  checkLead: [
    "For two Programmers problems, 아이템 줍기 and 1,2,3 떨어트리기. Your code never leaves this browser.",
    "프로그래머스 ‘아이템 줍기’와 ‘1,2,3 떨어트리기’를 검사합니다. 코드는 브라우저 밖으로 나가지 않습니다.",
  ],
  code: ["Your code", "내 코드"],
  problem: ["Problem", "문제"],
  language: ["Language", "언어"],
  other: ["Other", "그 외"],
  otherPlaceholder: ["Java, C++, C, Kotlin, C# or Swift", "Java, C++, C, Kotlin, C#, Swift"],
  run: ["Check my code", "검사하기"],
  stop: ["Stop", "중지"],
  open: ["Open a file", "파일 열기"],
  reset: ["Reset", "초기화"],
  editorKeys: ["Ctrl+Enter checks\nEsc, Tab leaves the editor", "Ctrl+Enter: 검사\nEsc, Tab: 편집기 나가기"],
  result: ["Result", "결과"],
  stepPaste: ["Paste the code that you would submit, or drop its file.", "제출할 코드를 붙여 넣거나 파일을 끌어다 놓으세요."],
  stepRun: ["It is run on hundreds of tricky cases.", "까다로운 입력 수백 개로 실행해 봅니다."],
  stepRead: ["Get the smallest that fails, its likely cause and a picture.", "가장 작은 반례와 그 원인을 그림과 함께 보여 드립니다."],
  sample: ["Try it on a solution with a bug", "틀린 풀이로 체험해 보기"],
  starting: ["Starting…", "준비하는 중…"],
  loadingPython: ["Loading Python. The first time takes a little longer…", "Python을 불러오는 중입니다. 처음에는 조금 더 걸립니다…"],
  stale: ["The code has changed since this result.", "이 결과가 나온 뒤에 코드가 바뀌었습니다."],
  stopped: ["Stopped", "중지했습니다"],
  stoppedWhy: ["The check was stopped before it had a verdict.", "판정이 나오기 전에 검사를 멈췄습니다."],
  checkInstead: ["Check {0} instead", "대신 {0} 검사하기"],
  slower: [
    "Python is slower in a browser. Code that is only slow, and not endless, may still pass on the site.",
    "브라우저에서는 Python이 더 느리게 실행됩니다. 끝나지 않는 코드가 아니라 조금 느린 코드라면 채점 서버에서는 통과할 수도 있습니다.",
  ],
  unjudged: ["This cannot be judged here", "브라우저에서는 판정할 수 없습니다"],
  unjudgedStack: [
    "The calls went deeper than a browser allows. The site allows more, so the code may be right. If the recursion never ends, it will fail there too.",
    "호출 깊이가 브라우저의 한계를 넘었습니다. 채점 서버는 더 깊은 호출도 허용하므로 맞는 코드일 수 있습니다. 다만 재귀가 끝나지 않는 것이라면 채점 서버에서도 실패합니다.",
  ],
  unjudgedMissing: [
    "The code needs something that a browser lacks. The site may have it, so the code may be right.",
    "브라우저에 없는 기능을 쓰는 코드입니다. 채점 서버에는 있을 수 있으므로 맞는 코드일 수 있습니다.",
  ],
  broken: ["The page could not finish", "페이지에 문제가 생겼습니다"],
  brokenWhy: [
    "It is not your code's fault. Check the connection and try again.",
    "코드의 잘못이 아닙니다. 인터넷 연결을 확인하고 다시 시도해 주세요.",
  ],
  cannotRun: ["This language cannot run in a browser", "이 언어는 브라우저에서 실행할 수 없습니다"],
  cannotRunWhy: [
    "Only Python and JavaScript run here. There are two other ways to find the mistake.",
    "여기서는 Python과 JavaScript만 실행됩니다. 대신 아래 두 가지 방법으로 틀린 곳을 찾을 수 있습니다.",
  ],
  fullCheck: ["Get the full check on your computer", "내 컴퓨터에서 전체 검사하기"],
  fullCheckHow: [
    "The dropwalk command checks Java, C++, C, Kotlin, C# and Swift too. With Rust installed, in a copy of dropwalk's repository:",
    "dropwalk 명령은 Java, C++, C, Kotlin, C#, Swift도 검사합니다. Rust를 설치하고 dropwalk 저장소를 내려받은 폴더에서 실행하세요.",
  ],
  essentials: ["Or try the essential cases on the site", "또는 핵심 테스트 케이스를 사이트에서 실행하기"],
  essentialsHow: [
    "Between them, these catch the most known mistakes. Copy each value into the site's “테스트 케이스 추가하기” form.",
    "알려진 실수를 가장 많이 잡아내도록 고른 입력입니다. 값을 하나씩 복사해 ‘테스트 케이스 추가하기’에 넣으세요.",
  ],
  codeTooLong: [
    `That is more than ${longest} characters of code, so it was not taken.`,
    `코드가 ${longest}자를 넘어서 받지 않았습니다.`,
  ],
  unreadableFile: ["That could not be read as a file of code.", "코드 파일로 읽을 수 없습니다."],

  exploreTitle: ["See how any case is solved", "어떤 입력이든 풀이 과정을 볼 수 있습니다"],
  exploreLead: [
    "Paste a case as you have it, pick an example, or draw one on the grid.",
    "입력을 그대로 붙여 넣거나, 예제를 고르거나, 격자에 직접 그려 보세요.",
  ],
  input: ["Case", "입력"],
  examples: ["Pick an example", "예제 고르기"],
  example: ["Example {0}", "입출력 예 {0}"],
  cases: ["Cases", "입력 목록"],
  caseNumber: ["Case {0}: {1}", "입력 {0}: {1}"],
  caseRefused: ["error", "오류"],
  answer: ["Answer", "정답"],
  copyCase: ["Copy case", "입력 복사"],
  copyLink: ["Copy link", "링크 복사"],
  copied: ["Copied", "복사됨"],
  notCopied: ["Could not copy", "복사하지 못함"],
  lesson: ["Lesson", "풀이"],
  noLesson: ["The worked solution appears here.", "풀이 과정이 여기에 나타납니다."],
  caseTooLong: [
    `That is more than ${longest} characters, so it was not taken. The dropwalk command solves larger input.`,
    `입력이 ${longest}자를 넘어서 받지 않았습니다. 더 큰 입력은 dropwalk 명령으로 풀 수 있습니다.`,
  ],
  grid: ["Grid", "격자"],
  gridPointer: ["Drag to draw or move.", "끌어서 그리거나 옮기세요."],
  gridKeys: [
    "Keyboard: Tab selects, arrows move, Shift+arrows resize, Delete removes.",
    "키보드: Tab 선택 · 방향키 이동 · Shift+방향키 크기 조절 · Delete 삭제",
  ],
  addRectangle: ["Add", "추가"],
  addRectangleFully: ["Add a rectangle", "직사각형 추가"],
  removeRectangle: ["Remove", "삭제"],
  rectangle: ["Rectangle {0}: {1}", "직사각형 {0}: {1}"],
  start: ["Character: {0}", "캐릭터: {0}"],
  item: ["Item: {0}", "아이템: {0}"],
} satisfies Record<string, [english: string, korean: string]>;

export type Word = keyof typeof WORDS;

const preferred = navigator.languages.find((tag) => /^(ko|en)\b/i.test(tag));
export let lang = recallChoice<Lang>("lang", preferred?.startsWith("ko") ? ["ko", "en"] : ["en", "ko"]);
const listeners: (() => void)[] = [];

export function say(word: Word, ...values: (string | number)[]): string {
  return WORDS[word][lang === "en" ? 0 : 1].replace(/\{(\d)\}/g, (_, index: string) => String(values[Number(index)]));
}

/** Gives an element a word that follows the language from now on. */
export function label(target: HTMLElement, word: Word): void {
  target.dataset.word = word;
  target.textContent = say(word);
}

export function translatePage(): void {
  document.documentElement.lang = lang;
  document.title = say("title");
  for (const target of document.querySelectorAll<HTMLElement>("[data-word]")) label(target, target.dataset.word as Word);
  for (const target of document.querySelectorAll<HTMLElement>("[data-label]")) {
    target.ariaLabel = say(target.dataset.label as Word);
  }
}

export function onTranslate(listener: () => void): void {
  listeners.push(listener);
}

export function switchLang(): void {
  lang = lang === "en" ? "ko" : "en";
  remember("lang", lang);
  translatePage();
  for (const listener of listeners) listener();
}
