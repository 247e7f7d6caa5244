import type { AnalysisResult, Finding } from '@codecharter/analysis';
import { UserError } from '@codecharter/files';
import type { Corpus } from '@codecharter/requirements/corpus';

/** Has each finding name the requirements whose `rule:` criterion it breaks. A clean run does not look for any. */
export async function namingRequirements(result: AnalysisResult, read: () => Promise<Corpus>): Promise<AnalysisResult> {
  const { findings, contextFindings } = result;
  if (findings.length === 0 && !contextFindings?.length) return result;
  let corpus: Corpus;
  try {
    corpus = await read();
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    const notice = { ...error.problem, message: `${error.problem.message} So findings name no requirements.` };
    return { ...result, notices: [...result.notices, notice] };
  }
  const byRule = new Map(
    [...corpus.ruleCriteria()].map(([ruleId, owners]) => [
      ruleId,
      owners.map(({ requirement: { id, title }, criterion }) => ({ id, criterion: criterion.id, title })),
    ]),
  );
  if (byRule.size === 0) return result;
  const named = (finding: Finding): Finding => {
    const requirements = byRule.get(finding.ruleId.toLowerCase());
    return requirements ? { ...finding, requirements } : finding;
  };
  return {
    ...result,
    findings: findings.map(named),
    ...(contextFindings && { contextFindings: contextFindings.map(named) }),
  };
}
