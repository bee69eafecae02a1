// CodeMirror, set up for the mechanic language. It is loaded only when a rule is opened for editing.
import { autocompletion, type Completion, type CompletionContext } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { bracketMatching, StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import { setDiagnostics } from "@codemirror/lint";
import { EditorView, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

function language(words: Completion[]): StreamLanguage<{ isInTable: boolean }> {
  const kinds = new Map(words.map(({ label, type }) => [label, type === "keyword" ? "keyword" : "typeName"]));
  return StreamLanguage.define<{ isInTable: boolean }>({
    startState: () => ({ isInTable: false }),
    token(stream, state) {
      if (stream.match('"""')) state.isInTable = !state.isInTable;
      else if (state.isInTable) stream.next();
      else if (stream.match(/^#.*/)) return "comment";
      else if (stream.match(/^\d*[dD](\d+|%|Av)(?!\w)/)) return "atom";
      else if (stream.match(/^\d+(\.\d+)?%?/)) return "number";
      else if (stream.match(/^[\p{L}_][\p{L}\d_]*/u)) return kinds.get(stream.current()) ?? null;
      else if (!stream.match(/^["“](\\.|“[^"”]*”|[^"”])*["”]?/)) {
        stream.next();
        return null;
      }
      return "string";
    },
    languageData: { commentTokens: { line: "#" } },
  });
}

/** Some phone keyboards paste this way. Left to the browser, the lines are read back from the page, and some get joined. */
function takeSeveralLines(event: InputEvent, view: EditorView): boolean {
  if (event.inputType !== "insertText" || !event.data?.includes("\n") || !event.cancelable) return false;
  view.dispatch(view.state.replaceSelection(event.data), { userEvent: "input.paste", scrollIntoView: true });
  return true;
}

class Editor {
  private readonly view: EditorView;
  private readonly words: Completion[];
  private names: Completion[] = [];
  /** The text as the page has it. CodeMirror's own has plain line ends. */
  private text: string;
  private isBeingSet = false;

  constructor(parent: Element, text: string, words: string[], onChange: (text: string) => void) {
    this.text = text;
    this.words = words.map((word) => {
      const [type, label = "", detail, info] = word.split("\t");
      return { type, label, detail, info };
    });
    const attributes = { "aria-label": "The rule's text", autocapitalize: "off", autocorrect: "off", tabindex: "0" };
    this.view = new EditorView({
      parent,
      doc: text,
      extensions: [
        lineNumbers(),
        history(),
        bracketMatching(),
        language(this.words),
        syntaxHighlighting(classHighlighter),
        autocompletion({ override: [(context) => this.complete(context)], selectOnOpen: false, icons: false }),
        keymap.of([...defaultKeymap, ...historyKeymap]),
        EditorView.lineWrapping,
        EditorView.domEventHandlers({ beforeinput: takeSeveralLines }),
        EditorView.contentAttributes.of(attributes),
        EditorView.updateListener.of((update) => {
          if (update.docChanged && !this.isBeingSet) onChange((this.text = update.state.doc.toString()));
        }),
      ],
    });
  }

  private complete(context: CompletionContext) {
    const word = context.matchBefore(/[\p{L}\d_]+/u);
    const before = context.matchBefore(/.*/)?.text ?? "";
    const isProse = before.includes("#") || before.split('"').length % 2 === 0;
    if (!context.explicit && (!word || isProse || /^(\d|d\d*$)/.test(word.text))) return null;
    return { from: word?.from ?? context.pos, options: [...this.names, ...this.words], validFor: /^[\p{L}_]{2,}$/u };
  }

  /** The engine counts bytes, and CodeMirror UTF-16 units. */
  private place(bytes: number): number {
    const before = new TextDecoder("utf-8", { ignoreBOM: true }).decode(new TextEncoder().encode(this.text).subarray(0, bytes));
    return Math.min(before.replaceAll("\r\n", "\n").length, this.view.state.doc.length);
  }

  setText(text: string): void {
    if (text === this.text) return;
    this.text = text;
    this.isBeingSet = true;
    this.view.dispatch({ changes: { from: 0, to: this.view.state.doc.length, insert: text } });
    this.isBeingSet = false;
  }

  setNames(names: string[]): void {
    this.names = names.map((label) => ({ label, type: "variable", boost: 1 }));
  }

  mark(places: Uint32Array, messages: string[]): void {
    const marks = messages.map((message, index) => {
      const [start = 0, end = 0, isWarning] = places.subarray(3 * index);
      return { from: this.place(start), to: this.place(end), severity: isWarning ? "warning" : "error", message } as const;
    });
    this.view.dispatch(setDiagnostics(this.view.state, marks));
  }

  show(start: number, end: number): void {
    this.view.dispatch({ selection: { anchor: this.place(start), head: this.place(end) }, scrollIntoView: true });
    this.view.focus();
  }

  /** Carries on from where the user had got to in a plain box. */
  takeOver(box: HTMLTextAreaElement): void {
    this.view.dispatch({ selection: { anchor: box.selectionStart, head: box.selectionEnd }, scrollIntoView: true });
    this.view.focus();
  }

  destroy(): void {
    this.view.destroy();
  }
}

/** Puts an editor in `parent`. It takes the focus from a plain box that has stood in for it, beside `parent`. */
export function open(parent: Element, text: string, words: string[], onChange: (text: string) => void): Editor {
  const editor = new Editor(parent, text, words, onChange);
  const box = document.activeElement;
  if (box instanceof HTMLTextAreaElement && box.parentElement === parent.parentElement) editor.takeOver(box);
  return editor;
}
