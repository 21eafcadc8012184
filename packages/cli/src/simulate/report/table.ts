import { markdownTable } from 'markdown-table';
import { formatTarget, formatValue } from '../figure.ts';
import { describeRun, describeTargets, type Report } from './report.ts';

export function renderTable(report: Report): string {
  const rows = report.scenarios.flatMap(({ id, figures }) =>
    figures.map((figure, index) => [
      index === 0 ? id : '',
      figure.label,
      formatValue(figure),
      `${formatTarget(figure)}${figure.met === false ? ' MISSED' : ''}`,
    ]),
  );
  const table = markdownTable([['scenario', 'figure', 'result', 'target'], ...rows], { align: ['l', 'l', 'r', 'l'] });
  return [describeRun(report), table, describeTargets(report)].join('\n\n');
}
