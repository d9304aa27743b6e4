#include "core/review/Check.h"

#include "core/bake/Compile.h"
#include "core/document/Edits.h"
#include "core/review/Screening.h"

#include <fmt/ranges.h>

namespace railwright {

namespace {

constexpr std::array rules{findClipping, findHiddenSubjects, findOffscreenSubjects, findFastTurns,
                           findJerks,    findWideFovs,       findJumpCuts};
static_assert(rules.size() == ruleNames.size());

std::vector<std::string> aspectsOf(const Settings& settings, std::vector<std::string> asked) {
    if (asked.empty()) {
        asked = settings.otherAspects;
        asked.insert(asked.begin(), settings.aspect.text);
    }
    std::vector<std::string> distinct;
    for (const std::string& aspect : asked)
        if (std::ranges::none_of(
                distinct, [&](const std::string& other) { return Aspect{other}.ratio() == Aspect{aspect}.ratio(); }))
            distinct.push_back(aspect);
    return distinct;
}

/// The same fault in several aspects becomes one finding.
std::vector<Finding> merged(std::vector<Finding> findings, const std::vector<std::string>& aspects) {
    std::ranges::stable_sort(
        findings, {}, [](const Finding& finding) { return std::tie(finding.rule, finding.subject, finding.start); });
    std::vector<Finding> distinct;
    for (const Finding& finding : findings) {
        if (distinct.empty() || !distinct.back().overlaps(finding)) {
            distinct.push_back(finding);
            continue;
        }
        std::vector<std::string> either = aspects;
        std::erase_if(either, [&](const std::string& aspect) {
            return finding.aspects[0] != aspect && std::ranges::count(distinct.back().aspects, aspect) == 0;
        });
        distinct.back().absorb(finding);
        distinct.back().aspects = std::move(either);
    }
    for (Finding& finding : distinct)
        if (finding.aspects.size() < aspects.size())
            finding.message = fmt::format("At {}: {}", fmt::join(finding.aspects, " and "), finding.message);
    std::ranges::stable_sort(distinct, {}, &Finding::start);
    return distinct;
}

std::vector<Vec3> pathOf(const Screening& screening, const Finding& finding) {
    constexpr std::size_t mostSteps = 200;
    const std::size_t first = screening.indexAt(finding.start);
    const std::size_t last = screening.indexAt(finding.end);
    std::vector<Vec3> path;
    for (std::size_t index = first; index < last; index += (last - first) / mostSteps + 1)
        path.push_back(screening.frames[index].position);
    path.push_back(screening.frames[last].position);
    return path;
}

std::vector<Finding> findingsIn(const Program& program, Id take, const std::vector<std::string>& aspects,
                                const Progress& progress) {
    std::vector<Finding> findings;
    for (std::size_t index = 0; index < aspects.size(); ++index) {
        // Framing and group zoom depend on the aspect, so each is baked as its own export would be.
        const Program shipped = aspects[index] == program.project.settings->aspect.text
                                    ? program
                                    : recompile(outputAs(program.project, {}, aspects[index]), program);
        const Screening screening(shipped, take, progress.step(index, aspects.size()));
        for (std::size_t rule = 0; rule < rules.size(); ++rule) {
            screening.progress.step(rule, rules.size()).reach(0);
            for (Finding& finding : rules.at(rule)(screening)) {
                finding.take = take;
                finding.aspects = {aspects[index]};
                finding.path = pathOf(screening, finding);
                findings.push_back(std::move(finding));
            }
        }
    }
    return merged(std::move(findings), aspects);
}

Id waiverFor(const Project& project, const Finding& finding) {
    for (const auto& waiver : project.waivers)
        if (waiver->rule == finding.rule && waiver->start <= finding.start + 1e-6 &&
            waiver->end.value_or(infinity) >= finding.end - 1e-6 && waiver->take == takeName(project, finding.take))
            return waiver->id;
    return 0;
}

} // namespace

std::size_t Report::count(bool errors) const {
    return static_cast<std::size_t>(std::ranges::count_if(
        findings, [&](const Finding& finding) { return finding.isError() == errors && !finding.waived(); }));
}

Report check(const Program& program, const Progress& progress, const Report& earlier,
             const std::vector<std::string>& aspects) {
    const std::vector<std::string> shipped = aspectsOf(*program.project.settings, aspects);
    const std::vector<Ref> takes = program.takes();
    requireFewerFrames(program, takes, 4 * LazyTake::mostFrames, "a check");
    Report report;
    for (std::size_t index = 0; index < takes.size(); ++index) {
        const Id id = takes[index].id;
        const Shared<LazyTake> take = program.takeOf(id);
        if (!take)
            continue;
        const auto before = earlier.parts.find(id);
        const bool same = before != earlier.parts.end() && before->second.take.lock() == take &&
                          before->second.scenery.lock() == program.scenery;
        const Report::Part& part = report.parts[id] =
            same ? before->second
                 : Report::Part{take, program.scenery,
                                findingsIn(program, id, shipped, progress.step(index, takes.size()))};
        for (const Finding& finding : part.findings)
            report.findings.emplace_back(finding).waiver = waiverFor(program.project, finding);
    }
    return report;
}

Edit waive(Project project, const Finding& finding) {
    constexpr double margin = 0.25;
    const Waiver waiver{{},
                        takeName(project, finding.take),
                        finding.rule,
                        std::max(tidy(snapped(finding.start - margin, 0.05)), 0.0),
                        std::min(tidy(snapped(finding.end + margin, 0.05)), fieldOf<Waiver>("end")->range.most)};
    Edit edit = add(std::move(project), waiver);
    edit.name = "Waive finding";
    return edit;
}

std::string describeSpan(const Finding& finding) {
    const std::string start = fmt::format("{:.2f}", finding.start);
    const std::string end = fmt::format("{:.2f}", finding.end);
    return start == end ? start + " s" : fmt::format("{} to {} s", start, end);
}

std::string summarise(const Report& report) {
    std::vector<std::string> parts;
    for (const bool errors : {true, false})
        if (const std::size_t count = report.count(errors); count > 0)
            parts.push_back(counted(count, errors ? "error" : "warning"));
    return parts.empty() ? "no findings" : fmt::to_string(fmt::join(parts, " and "));
}

} // namespace railwright
