#include "core/solve/repair/director/RepairDirector.h"

#include "core/bake/Compile.h"
#include "core/base/Error.h"
#include "core/base/Parallel.h"
#include "core/document/Field.h"
#include "core/document/Values.h"
#include "core/solve/repair/director/DirectorRemedies.h"

#include <ranges>

namespace railwright {

namespace {

using Suggest = Remedies (*)(const PlayFault&);
using Kinds = std::span<const Suggest>;
constexpr std::array<Suggest, 5> cheapKinds{switchCollisionOn, rerouteBlend, tuneRig, moveCamera, moveBorder};
constexpr std::array<Suggest, 1> dearKinds{coverBlindSpot};

/// How bad a survey is, in square metres of floor with an error. Each finding weighs something by itself too.
double burdenOf(const Survey& survey) {
    double burden = 0;
    for (const SurveyFinding& finding : survey.findings)
        if (!finding.waived())
            burden += finding.isError() ? 1 + finding.area : 0.1;
    return burden;
}

const SurveyFinding* findingWith(const Survey& survey, const Cause& cause) {
    const auto found = std::ranges::find_if(survey.findings, [&](const SurveyFinding& finding) {
        return !finding.waived() && finding.key() == cause.key();
    });
    return found != survey.findings.end() ? &*found : nullptr;
}

/// Whether each camera is still much the camera that the designer made, however many small changes have added up. A
/// locked one must be the same, even if it is like one that has changed.
bool keepsCharacter(const Project& project, const Project& original) {
    constexpr double mostFactor = 1.85;
    const auto isNear = [](double is, double was) {
        return is == was || std::abs(std::log(is / was)) < std::log(mostFactor);
    };
    return std::ranges::all_of(original.cameras, [&](const Shared<Camera>& was) {
        const Camera& is = *find(project.cameras, was->id);
        return (!was->locked || sameContent(is, *was)) && isNear(is.body.distance, was->body.distance) &&
               isNear(std::tan(radians(is.lens.fov) / 2), std::tan(radians(was->lens.fov) / 2));
    });
}

/// Each of these functions takes back one thing that a repair has done, if it is still there.
std::vector<std::function<void(Project&)>> undoingsOf(const Project& project, const Project& original, Id director) {
    std::vector<std::function<void(Project&)>> undoings;
    for (const Zone& zone : find(project.directors, director)->zones |
                                std::views::drop(find(original.directors, director)->zones.size())) {
        const Id camera = find(original.cameras, zone.camera) ? 0 : find(project.cameras, zone.camera)->id;
        undoings.emplace_back([zone, director, camera](Project& changed) {
            std::erase_if(changed.cameras, [&](const Shared<Camera>& each) { return each->id == camera; });
            update(changed.directors, director, [&](Director& holder) {
                std::erase_if(holder.zones, [&](const Zone& each) { return each.name == zone.name; });
                std::erase_if(holder.transitions, [&](const Transition& each) {
                    return camera != 0 && (each.from == zone.camera || each.to == zone.camera);
                });
            });
        });
    }
    for (const Shared<Camera>& was : original.cameras) {
        std::vector<const FieldOf<Camera>*> differing;
        for (const FieldOf<Camera>& field : fieldsOf<Camera>())
            if (!field.derived && field.get(*find(project.cameras, was->id)) != field.get(*was))
                differing.push_back(&field);
        // A camera's only change was shown to be needed when it was made.
        for (const FieldOf<Camera>* field : differing.size() > 1 ? differing : decltype(differing)())
            undoings.emplace_back([was, field](Project& changed) {
                update(changed.cameras, was->id, [&](Camera& camera) { field->set(camera, field->get(*was)); });
            });
    }
    return undoings;
}

/// Tries remedies on a director, and keeps those that help and do no harm.
class DirectorSearch {
public:
    /// No result may have more findings of any rule than `first`. `original` is as the designer left it, and must
    /// outlive the search.
    DirectorSearch(const SurveyedProgram& first, const Program& original, Progress progress)
        : m_original(original), m_surveyLimits(tallyOf(first.survey.findings)),
          m_checkLimits(tallyOf(first.report.findings)), m_progress(std::move(progress)) {}

    /// Everything is tried with the cheaper kinds of remedy before anything gets a new zone.
    [[nodiscard]] SurveyedProgram mendAll(SurveyedProgram now,
                                          const std::function<bool(const SurveyFinding&)>& isWanted) const {
        constexpr int mostTriesOfCause = 3;
        for (const bool addsZones : {false, true}) {
            std::map<decltype(Cause().key()), int> tries;
            const auto isDue = [&](const SurveyFinding& finding) {
                return finding.mayBeMended() && isWanted(finding) && tries[finding.key()] < mostTriesOfCause;
            };
            for (std::size_t done = 0;; ++done) {
                const auto due = std::ranges::find_if(now.survey.findings, isDue);
                if (due == now.survey.findings.end())
                    break;
                m_progress.step(addsZones ? 1 : 0, 2)
                    .step(done, done + static_cast<std::size_t>(std::ranges::count_if(now.survey.findings, isDue)))
                    .report(0);
                int& made = tries[due->key()];
                std::optional<SurveyedProgram> better = mend(now, *due, addsZones ? Kinds(dearKinds) : cheapKinds, 2);
                made = better ? made + 1 : mostTriesOfCause;
                if (better)
                    now = std::move(*better);
            }
        }
        return now;
    }

    /// Takes back each change that later ones have made needless.
    [[nodiscard]] SurveyedProgram pruned(SurveyedProgram now) const {
        const Id director = now.survey.inputs.director->id;
        for (const auto& undo : undoingsOf(now.program.project, m_original.project, director)) {
            Project project = now.program.project;
            undo(project);
            SurveyedProgram next{recompile(project, now.program)};
            if (!next.program.takeOf(director))
                continue;
            next.survey = survey(next.program, director, now.survey.options, m_progress.cancelOnly(), now.survey);
            next.report = check(next.program, m_progress.cancelOnly(), now.report);
            if (burdenOf(next.survey) <= burdenOf(now.survey) && allows(next))
                now = std::move(next);
        }
        return now;
    }

    [[nodiscard]] bool allows(const SurveyedProgram& result) const {
        return isWithin(tallyOf(result.survey.findings), m_surveyLimits) &&
               isWithin(tallyOf(result.report.findings), m_checkLimits) &&
               std::ranges::all_of(m_original.directors, [&](const Shared<BuiltDirector>& other) {
                   return other->source->id == result.survey.inputs.director->id || spares(*other, result.program);
               });
    }

private:
    /// Whether another director, which may share a camera, is no worse in a changed program.
    [[nodiscard]] bool spares(const BuiltDirector& other, const Program& changed) const {
        const Id id = other.source->id;
        if (surveyInputsOf(m_original, other) == surveyInputsOf(changed, *findBuilt(changed.directors, id)))
            return true;
        try {
            Shared<Survey>& before = m_others[id];
            if (!before)
                before = share(survey(m_original, id, {}, m_progress.cancelOnly()));
            return isWithin(tallyOf(survey(changed, id, {}, m_progress.cancelOnly(), *before).findings),
                            tallyOf(before->findings));
        } catch (const Error&) {
            return true; // A director that cannot be surveyed has nothing to lose.
        }
    }

    /// Whether a change is worth a survey, which it is if most of a finding's replays no longer show its fault.
    [[nodiscard]] static bool isPromising(const Program& changed, const SurveyFinding& finding) {
        const Playtest playtest(changed, finding.director);
        std::atomic<std::size_t> left = 0;
        forEachInParallel(finding.others.size(), [&](std::size_t index) {
            left += playtest.sightingOf(finding, finding.others[index]) ? 1 : 0;
        });
        return 3 * left <= 2 * finding.others.size();
    }

    /// Returns the first remedy that mends a finding wholly, or else the best of a few that lessen it. A remedy that
    /// brings a new fault is followed by up to `followUps` more.
    [[nodiscard]] std::optional<SurveyedProgram> mend(const SurveyedProgram& now, const SurveyFinding& finding,
                                                      Kinds kinds, int followUps) const {
        constexpr double leastGain = 0.3; // The share of a finding's own weight that a remedy must take off.
        int surveysLeft = 3 + 3 * followUps;
        double goal = burdenOf(now.survey) - leastGain * (finding.isError() ? 1 + finding.area : 0.1);
        std::optional<SurveyedProgram> best;
        for (const Suggest suggest : kinds) {
            for (const Project& remedy : suggest({now.program, now.survey, finding})) {
                SurveyedProgram next{recompile(remedy, now.program)};
                if (!next.program.takeOf(finding.director) ||
                    !keepsCharacter(next.program.project, m_original.project) || !isPromising(next.program, finding))
                    continue;
                if (surveysLeft-- == 0)
                    return best;
                next.survey =
                    survey(next.program, finding.director, now.survey.options, m_progress.cancelOnly(), now.survey);
                if (burdenOf(next.survey) > goal)
                    continue;
                next.report = check(next.program, m_progress.cancelOnly(), now.report);
                if (!followUp(next, now.survey, followUps))
                    continue;
                goal = burdenOf(next.survey) - leastGain;
                best = std::move(next);
                if (findingWith(best->survey, finding) == nullptr)
                    return best;
            }
        }
        return best;
    }

    /// Mends what a remedy has brought with it, if that is more than is allowed. Returns whether the result is allowed.
    bool followUp(SurveyedProgram& next, const Survey& before, int followUps) const {
        const Tally tally = tallyOf(next.survey.findings);
        const auto isExcess = [&](const SurveyFinding& finding) {
            const auto rule = static_cast<std::size_t>(finding.rule);
            return !finding.waived() && tally.at(rule) > m_surveyLimits.at(rule) &&
                   findingWith(before, finding) == nullptr;
        };
        const auto excess = std::ranges::find_if(next.survey.findings, isExcess);
        if (excess != next.survey.findings.end() && followUps > 0)
            if (std::optional<SurveyedProgram> further = mend(next, *excess, cheapKinds, followUps - 1))
                next = std::move(*further);
        return allows(next);
    }

    const Program& m_original;
    mutable Surveys
        m_others; ///< Those of the original program's other directors, each made when a change first touches it.
    Tally m_surveyLimits;
    Tally m_checkLimits;
    Progress m_progress;
};

} // namespace

SurveyedProgram repairDirector(const SurveyedProgram& before, const std::optional<Cause>& only,
                               const Progress& progress) {
    constexpr unsigned otherSeeds = 2;
    const auto isWanted = [&](const SurveyFinding& finding) {
        return !only || finding.key() == only->key() ||
               (finding.camera == only->camera && findingWith(before.survey, finding) == nullptr);
    };
    const DirectorSearch search(before, before.program, progress.step(0, 2));
    SurveyedProgram now = search.pruned(search.mendAll(before, isWanted));

    // A change may only have dodged the runs that the survey plays, so it is judged on others too.
    const Id director = before.survey.inputs.director->id;
    for (unsigned seed = 1; seed <= otherSeeds && now.program.project != before.program.project; ++seed) {
        const Progress part = progress.step(1, 2).step(seed - 1, otherSeeds);
        SurveyedProgram other = now;
        other.survey = survey(now.program, director, {now.survey.options.spacing, now.survey.options.seed + seed}, part,
                              now.survey);
        other =
            DirectorSearch(other, before.program, part.cancelOnly()).mendAll(other, [&](const SurveyFinding& finding) {
                return isWanted(finding) && finding.isError() && findingWith(now.survey, finding) == nullptr;
            });
        other.survey = survey(other.program, director, now.survey.options, part.cancelOnly(), now.survey);
        if (search.allows(other) && burdenOf(other.survey) <= burdenOf(now.survey))
            now = std::move(other);
    }
    return now;
}

} // namespace railwright
