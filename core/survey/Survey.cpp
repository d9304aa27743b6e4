#include "core/survey/Survey.h"

#include "core/base/Error.h"
#include "core/base/Parallel.h"
#include "core/document/Edits.h"
#include "core/survey/Explore.h"
#include "core/survey/Findings.h"
#include "core/survey/Patches.h"

namespace railwright {

namespace {

/// Finds the faults of one director: first at rest and at its borders, and then in motion.
class Surveyor {
public:
    /// The result must have its floor.
    Surveyor(Survey& result, const Playtest& playtest, const Progress& progress)
        : m_result(result), m_floor(*result.floor), m_playtest(playtest), m_director(playtest.director()),
          m_routes(m_floor, m_director.rules->map, playtest.player(), progress) {}

    [[nodiscard]] const Routes& routes() const { return m_routes; }
    [[nodiscard]] const std::vector<SurveyFault>& faults() const { return m_faults; }

    /// Judges each camera in every cell where it can be live, but for the `earlier` verdicts that still hold.
    void judgeEveryCell(const std::map<std::string, Shared<Verdicts>>& earlier, const Progress& progress) {
        std::vector<std::vector<CellIndex>> live(m_director.cameras.size());
        for (CellIndex cell = 0; cell < m_floor.cells.size(); ++cell) {
            const std::vector<Routes::Index> arrivals = m_routes.arrivalsAt(cell);
            m_result.cameras.push_back(m_director.cameras[cameraOf(arrivals.front())]->source->id);
            for (const Routes::Index arrival : arrivals)
                if (std::vector<CellIndex>& cells = live[cameraOf(arrival)]; cells.empty() || cells.back() != cell)
                    cells.push_back(cell);
        }
        std::vector<Shared<Verdicts>> verdicts(live.size());
        forEachInParallel(live.size(), [&](runtime::CameraId camera) {
            const auto known = earlier.find(nameOf(camera));
            verdicts[camera] = share(judgeAtRest(m_playtest, camera, m_floor, std::move(live[camera]),
                                                 known != earlier.end() ? known->second.get() : nullptr,
                                                 camera == 0 ? progress : progress.cancelOnly()));
        });
        for (runtime::CameraId camera = 0; camera < verdicts.size(); ++camera) {
            m_result.verdicts[nameOf(camera)] = verdicts[camera];
            addPatches(camera, *verdicts[camera]);
        }
    }

    void judgeBorders() {
        std::map<decltype(Cause().key()), std::vector<SuspectChange>> byCause;
        for (SuspectChange& suspect : suspectsAtChanges(m_playtest, m_floor, m_routes))
            byCause[suspect.cause.key()].push_back(std::move(suspect));
        for (auto& [key, suspects] : byCause) {
            Patch patch{suspects.front().cause};
            for (const SuspectChange& suspect : suspects)
                patch.cells.push_back(m_routes.arrivals()[suspect.crossing.from].cell);
            patch.replayAt = [this, suspects = std::move(suspects)](std::size_t index) {
                return replayOf(suspects[index], m_routes, m_playtest);
            };
            m_patches.push_back(std::move(patch));
        }
    }

    /// Plays a few places of each suspect patch, and keeps the patch if one of them shows its fault.
    void confirmPatches(const Progress& progress) {
        constexpr std::size_t mostTries = 5;
        std::ranges::stable_sort(m_patches, std::greater(), [](const Patch& patch) { return patch.cells.size(); });
        addFaults(m_patches.size(), progress, [&](std::size_t index) -> std::vector<SurveyFault> {
            const Patch& patch = m_patches[index];
            const std::size_t tries = std::min(patch.cells.size(), mostTries);
            std::vector<SurveyFault> other;
            for (std::size_t attempt = 0; attempt < tries; ++attempt) {
                const Replay replay = patch.replayAt(attempt * patch.cells.size() / tries);
                if (std::optional<Sighting> shown = m_playtest.sightingOf(patch.cause, replay))
                    return {{{replay, std::move(*shown)}, patch.cells}};
                // In play another object may be in the way, or a graver rule may be broken first.
                for (const Sighting& shown : m_playtest.play(replay)->sightings)
                    if (!patch.cause.inChange && !shown.cause.inChange && shown.cause.camera == patch.cause.camera &&
                        other.empty())
                        other = {{{replay, shown}, patch.cells}};
            }
            return other;
        });
    }

    /// Plays at random, and keeps the errors that no patch accounts for.
    void explore(const Progress& progress) {
        std::map<std::pair<Rule, std::string>, std::vector<CellIndex>> known;
        for (const auto& [example, cells] : m_faults)
            std::ranges::copy(cells,
                              std::back_inserter(known[{example.sighting.cause.rule, example.sighting.cause.camera}]));
        for (auto& [kind, cells] : known)
            std::ranges::sort(cells);
        const auto isKnown = [&](Rule rule, const std::string& camera, const std::vector<CellIndex>& cells) {
            const auto kind = known.find({rule, camera});
            return kind != known.end() && std::ranges::any_of(cells, [&](CellIndex cell) {
                       return std::ranges::binary_search(kind->second, cell);
                   });
        };

        const Explorer explorer(m_playtest, m_floor, m_routes, m_result.options.spacing, m_result.options.seed);
        m_result.runs = explorer.size();
        const auto atRest = std::ssize(m_faults);
        addFaults(explorer.size(), progress, [&](std::size_t index) {
            const Replay replay = explorer.replay(index);
            const Shared<Outcome> outcome = m_playtest.play(replay);
            std::vector<SurveyFault> found;
            for (const Sighting& sighting : outcome->sightings) {
                const Cause& cause = sighting.cause;
                if (!railwright::nameOf(cause.rule).error)
                    continue;
                std::vector<CellIndex> cells = cellsUnder(sighting, replay);
                if (!isKnown(cause.rule, cause.camera, cells) &&
                    !(cause.inChange && isKnown(cause.rule, cause.object, cells)))
                    found.push_back({{replay, sighting}, std::move(cells)});
            }
            return found;
        });
        std::ranges::stable_sort(m_faults.begin() + atRest, m_faults.end(), {},
                                 [](const SurveyFault& fault) { return fault.example.sighting.certainAt; });
    }

private:
    /// Cells that touch and have one suspected cause.
    struct Patch {
        Cause cause;
        std::vector<CellIndex> cells;
        std::function<Replay(std::size_t)> replayAt; ///< Play that should show the fault, by the index of a cell.
    };

    [[nodiscard]] runtime::CameraId cameraOf(Routes::Index arrival) const {
        return m_director.rules->cameraFor(m_routes.zonesOf(arrival));
    }
    [[nodiscard]] const std::string& nameOf(runtime::CameraId camera) const {
        return m_director.cameras[camera]->source->name;
    }

    void addPatches(runtime::CameraId camera, const Verdicts& verdicts) {
        std::map<std::pair<Rule, std::string_view>, std::vector<CellIndex>> byCause;
        for (const Suspect& suspect : verdicts.suspects)
            byCause[{suspect.rule, suspect.object}].push_back(suspect.cell);
        for (const auto& [cause, suspected] : byCause) {
            for (const std::vector<CellIndex>& cells : patchesOf(suspected, m_floor)) {
                const auto replayAt = [this, camera, &verdicts, cells, rule = cause.first](std::size_t index) {
                    const auto here = std::ranges::equal_range(verdicts.suspects, cells[index], {}, &Suspect::cell);
                    const std::vector<Routes::Index> arrivals = m_routes.arrivalsAt(cells[index]);
                    return replayOf(
                        verdicts.postures[std::ranges::find(here, rule, &Suspect::rule)->posture], m_routes,
                        *std::ranges::find(arrivals, camera, [&](Routes::Index each) { return cameraOf(each); }),
                        m_playtest);
                };
                m_patches.push_back({{cause.first, nameOf(camera), std::string(cause.second)}, cells, replayAt});
            }
        }
    }

    [[nodiscard]] std::vector<CellIndex> cellsUnder(const Sighting& sighting, const Replay& replay) const {
        std::vector<CellIndex> cells;
        for (const Vec3 place : sighting.places)
            if (const std::optional<CellIndex> cell = m_floor.cellUnder(place))
                cells.push_back(*cell);
        if (cells.empty())
            cells.push_back(m_floor.cellUnder(replay.start).value_or(m_floor.starts.front()));
        return cells;
    }

    /// Adds what `find` gives for each index, in their order, on every core.
    template <class Find>
    void addFaults(std::size_t count, const Progress& progress, const Find& find) {
        std::vector<std::vector<SurveyFault>> found(count);
        forEachInParallel(count, [&](std::size_t index) {
            progress.step(index, count).report(0);
            found[index] = find(index);
        });
        for (std::vector<SurveyFault>& some : found)
            std::ranges::move(some, std::back_inserter(m_faults));
    }

    Survey& m_result;
    const WalkableArea& m_floor;
    const Playtest& m_playtest;
    const BuiltDirector& m_director;
    Routes m_routes;
    std::vector<Patch> m_patches;
    std::vector<SurveyFault> m_faults;
};

} // namespace

std::size_t Survey::count(bool errors) const {
    return static_cast<std::size_t>(std::ranges::count_if(
        findings, [&](const SurveyFinding& finding) { return finding.isError() == errors && !finding.waived(); }));
}

std::vector<const SurveyFinding*> Survey::findingsByCell() const {
    std::vector<const SurveyFinding*> worst(floor->cells.size());
    for (const SurveyFinding& finding : findings)
        for (const CellIndex cell : finding.cells)
            if (worst[cell] == nullptr && !finding.waived())
                worst[cell] = &finding;
    return worst;
}

Survey survey(const Program& program, Id director, const SurveySettings& options, const Progress& progress,
              const Survey& earlier) {
    program.require({Kind::Director, director});
    if (const std::optional<std::string> path = program.unreadFile())
        throw Error("has not been read, so the level cannot be surveyed", {}, *path);
    const BuiltDirector& built = *findBuilt(program.directors, director);
    Survey result{.inputs = surveyInputsOf(program, built), .options = options};
    const SurveyChanges changes = earlier.log && earlier.options.spacing == options.spacing
                                      ? changesBetween(earlier.inputs, result.inputs)
                                      : SurveyChanges();
    std::map<std::string, Shared<Verdicts>> known = earlier.verdicts;
    std::erase_if(known, [&](const auto& entry) { return changes.floor || changes.cameras.contains(entry.first); });
    const Progress first = progress.step(0, 2); // Playing at random takes about as long as all the rest.
    Playtest playtest(program, director, earlier.log, changes);
    result.floor = changes.floor ? share(findWalkableArea(playtest.player(), otherStartsOf(program, built),
                                                          options.spacing, first.step(0, 3)))
                                 : earlier.floor;

    Surveyor surveyor(result, playtest, first);
    surveyor.judgeEveryCell(known, first.step(1, 3));
    surveyor.judgeBorders();
    surveyor.confirmPatches(first.step(2, 3));
    surveyor.explore(progress.step(1, 2));
    result.findings = findingsOf(surveyor.faults(), result, playtest, progress.cancelOnly());
    std::ranges::move(findingsOfReach(result, surveyor.routes(), playtest.player()),
                      std::back_inserter(result.findings));
    std::ranges::stable_sort(result.findings, {},
                             [](const SurveyFinding& finding) { return std::pair(!finding.isError(), -finding.area); });
    result.log = share(playtest.takeLog());
    return result;
}

std::map<Id, SurveyInputs> surveysDue(const Program& program, const Surveys& surveys) {
    std::map<Id, SurveyInputs> due;
    for (const Shared<BuiltDirector>& director : program.directors) {
        SurveyInputs inputs = surveyInputsOf(program, *director);
        if (const auto made = surveys.find(director->source->id);
            made == surveys.end() || made->second->inputs != inputs)
            due.emplace(director->source->id, std::move(inputs));
    }
    return due;
}

Edit waive(Project project, const SurveyFinding& finding) {
    const Waiver waiver{.take = takeName(project, finding.director),
                        .rule = finding.rule,
                        .position = roundedForFile(finding.position),
                        .camera = finding.camera,
                        .object = finding.object};
    Edit edit = add(std::move(project), waiver);
    edit.name = "Waive finding";
    return edit;
}

} // namespace railwright
