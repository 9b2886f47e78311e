// The words of the Explore view, in English and Korean.

import { LONGEST_TEXT } from "../limits.ts";
import type { Words } from "../words.ts";
import { LARGEST_FRAME, MOST_RECTANGLES } from "./board.ts";

const longest = LONGEST_TEXT.toLocaleString("en");

export const EXPLORE_WORDS = {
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
  caseMisstated: ["Case {0}: {1} ≠ expected", "입력 {0}: {1} ≠ 기댓값"],
  casesReplaced: ["The drawing replaced {0} cases. Undo brings them back.", "입력 {0}개가 이 그림으로 바뀌었습니다. ‘되돌리기’로 되살릴 수 있습니다."],
  clear: ["Clear", "지우기"],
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
  editOnGrid: ["Edit on the grid", "격자에서 편집"],
  gridPointer: ["Drag to draw or move.", "끌어서 그리거나 옮기세요."],
  gridTouch: ["Tap a rectangle, then drag it.", "직사각형을 누른 뒤 끌어 보세요."],
  tooLarge: [
    `The grid holds ${MOST_RECTANGLES} rectangles in ${LARGEST_FRAME} × ${LARGEST_FRAME}, so this case can be edited only as text.`,
    `격자에는 ${LARGEST_FRAME} × ${LARGEST_FRAME} 안의 직사각형 ${MOST_RECTANGLES}개까지만 들어가므로, 이 입력은 글로만 고칠 수 있습니다.`,
  ],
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
} satisfies Words;
