#include "core/review/Check.h"

#include "core/bake/Compile.h"
#include "core/base/Error.h"
#include "core/base/Words.h"
#include "core/document/Edits.h"
#include "core/review/Screening.h"

#include <fmt/format.h>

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
    std::set<double> ratios;
    std::erase_if(asked, [&](const std::string& aspect) { return !ratios.insert(Aspect{aspect}.ratio()).second; });
    if (asked.size() > mostAspectsChecked)
        throw Error(
            fmt::format("{} different aspects are over the limit of {} for a check", asked.size(), mostAspectsChecked));
    return asked;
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
        std::vector<std::string> either = std::move(distinct.back().aspects);
        const auto rank = [&](const std::string& aspect) { return std::ranges::find(aspects, aspect); };
        if (std::ranges::count(either, finding.aspects[0]) == 0)
            either.insert(std::ranges::upper_bound(either, rank(finding.aspects[0]), {}, rank), finding.aspects[0]);
        distinct.back().absorb(finding);
        distinct.back().aspects = std::move(either);
    }
    for (Finding& finding : distinct)
        if (finding.aspects.size() < aspects.size())
            finding.message = fmt::format("At {}: {}", joined(finding.aspects, " and "), finding.message);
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

/// `program` is for that one aspect.
void addFindings(std::vector<Finding>& findings, const Program& program, Id take, const std::string& aspect,
                 const Progress& progress) {
    const Screening screening(program, take, progress);
    for (std::size_t rule = 0; rule < rules.size(); ++rule) {
        progress.step(rule, rules.size()).reach(0);
        for (Finding& finding : rules.at(rule)(screening)) {
            finding.take = take;
            finding.aspects = {aspect};
            finding.path = pathOf(screening, finding);
            findings.push_back(std::move(finding));
        }
    }
}

Id waiverFor(const std::multimap<std::string_view, const Waiver*>& waivers, const std::string& take,
             const Finding& finding) {
    for (auto [entry, end] = waivers.equal_range(take); entry != end; ++entry)
        if (const Waiver& waiver = *entry->second; waiver.rule == finding.rule &&
                                                   waiver.start <= finding.start + 1e-6 &&
                                                   waiver.end.value_or(infinity) >= finding.end - 1e-6)
            return waiver.id;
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
    std::vector<Id> changed;
    for (const Ref ref : takes) {
        const Shared<LazyTake> take = program.takeOf(ref.id);
        if (!take)
            continue;
        const auto before = earlier.parts.find(ref.id);
        const bool same = before != earlier.parts.end() && before->second.take.lock() == take &&
                          before->second.scenery.lock() == program.scenery;
        report.parts[ref.id] = same ? before->second : Report::Part{take, program.scenery};
        if (!same)
            changed.push_back(ref.id);
    }

    for (std::size_t aspect = 0; aspect < shipped.size() && !changed.empty(); ++aspect) {
        // Framing and group zoom depend on the aspect, so each is baked as its own export would be.
        const Program inAspect = shipped[aspect] == program.project.settings->aspect.text
                                     ? program
                                     : recompile(outputAs(program.project, {}, shipped[aspect]), program);
        for (std::size_t index = 0; index < changed.size(); ++index)
            addFindings(report.parts[changed[index]].findings, inAspect, changed[index], shipped[aspect],
                        progress.step(aspect, shipped.size()).step(index, changed.size()));
    }
    for (const Id take : changed)
        report.parts[take].findings = merged(std::move(report.parts[take].findings), shipped);

    std::multimap<std::string_view, const Waiver*> waivers;
    for (const auto& waiver : program.project.waivers)
        waivers.emplace(waiver->take, waiver.get());
    for (const Ref ref : takes)
        if (const auto part = report.parts.find(ref.id); part != report.parts.end())
            for (const Finding& finding : part->second.findings)
                report.findings.emplace_back(finding).waiver =
                    waiverFor(waivers, takeName(program.project, ref.id), finding);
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
    return parts.empty() ? "no findings" : joined(parts, " and ");
}

} // namespace railwright
