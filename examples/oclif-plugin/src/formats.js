/** @type {import('@codecharter/engine').ReportFormat} */
const tap = {
  name: 'tap',
  render({ rules, findings, inconclusive }) {
    const oneLine = (text) => text.replace(/\p{Cc}+/gu, ' ');
    const lines = rules.flatMap(({ id }, index) => {
      const found = findings.filter(({ ruleId }) => ruleId === id);
      return [
        `${found.length > 0 ? 'not ok' : 'ok'} ${index + 1} - ${id}`,
        ...found.map(({ filePath, lineNumber, message }) => `# ${filePath}:${lineNumber} ${message}`),
      ];
    });
    const doubts = inconclusive.map(({ text }) => `Bail out! ${text}`);
    return `${['TAP version 14', `1..${rules.length}`, ...lines, ...doubts].map(oneLine).join('\n')}\n`;
  },
};

export default function reportFormats() {
  return [tap];
}
