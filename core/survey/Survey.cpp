#include "core/survey/Survey.h"

#include "core/bake/Compile.h"
#include "core/base/Error.h"
#include "core/base/Parallel.h"
#include "core/document/Edits.h"
#include "core/survey/Confirm.h"
#include "core/survey/Patches.h"
#include <fmt/format.h>

namespace railwright {

namespace {

std::string messageFor(const SurveyFinding& finding, const Director& director) {
    const auto say = [&](const char* words) {
        return fmt::format(fmt::runtime(words), fmt::arg("camera", finding.camera), fmt::arg("object", finding.object),
                           fmt::arg("player", director.subject),
                           fmt::arg("area", fmt::format("{:.1f} m²", std::max(finding.area, 0.1))));
    };
    switch (finding.rule) {
    case Rule::Clipping:
        return say(
            R"("{camera}" cuts into "{object}" while the player is on this patch of {area}. Move the camera, or turn on its collision.)");
    case Rule::SubjectHidden:
        return say(
            R"("{player}" is hidden from "{camera}" behind "{object}" on this patch of {area}. Move the camera, or give the patch a zone with another camera.)");
    case Rule::SubjectOffscreen:
        return say(
            R"("{player}" is out of the picture of "{camera}" on this patch of {area}. Aim the camera at the player, widen its FOV, or make its zone smaller.)");
    case Rule::TooClose:
        return say(
            R"("{camera}" comes too close to "{player}" on this patch of {area}. Move the camera, or give the patch a zone with another camera.)");
    case Rule::Flicker:
        return say(
            R"(The view flickers between "{object}" and "{camera}" on this border. Give the zones a larger margin, or close the gap between them.)");
    case Rule::ControlFlip:
        return say(
            R"(The change from "{object}" to "{camera}" turns the view round, so forwards becomes backwards once the stick is released. Put both cameras on the same side.)");
    default:
        return say(
            R"(The zone "{object}" never chooses the camera. The player's aim point cannot reach it, or another zone always wins there.)");
    }
}

/// Surveys one director in one aspect and one game state.
class Surveyor {
public:
    Surveyor(Survey& result, const Program& program, Id director, const std::string& state, const Progress& progress)
        : m_result(result), m_program(program), m_director(*findBuilt(program.directors, director)), m_state(state),
          m_progress(progress),
          m_routes(result.floor, m_director.rules->map, m_director.subject->poseAt(0).aimHeight, state, progress) {}

    [[nodiscard]] const Routes& routes() const { return m_routes; }

    /// Adds the faults that are not among the findings yet. `prefix` starts their messages.
    void addFindings(const std::string& prefix) {
        constexpr std::size_t patchesInRound = 16;
        std::vector<Suspect> suspects = suspectsAtRest(m_program, m_director, m_routes, m_progress.step(0, 2));
        std::ranges::move(suspectsAtChanges(m_program, m_director, m_result.floor, m_routes),
                          std::back_inserter(suspects));
        std::vector<Patch> patches = patchesOf(suspects, m_result.floor, m_routes);
        std::erase_if(patches, [&](const Patch& patch) { return isKnown(patch); });
        for (std::size_t first = 0; first < patches.size() && m_result.complete; first += patchesInRound) {
            m_progress.step(1, 2).step(first, patches.size()).report(0);
            std::vector<std::optional<SurveyFinding>> found(std::min(patchesInRound, patches.size() - first));
            forEachInParallel(found.size(),
                              [&](std::size_t index) { found[index] = confirmed(patches[first + index]); });
            for (std::optional<SurveyFinding>& finding : found) {
                m_result.complete = m_result.complete && (!finding || m_result.findings.size() < mostSurveyFindings);
                if (finding && m_result.complete)
                    m_result.findings.emplace_back(std::move(*finding)).message.insert(0, prefix);
            }
        }
    }

private:
    [[nodiscard]] const std::string& cameraOf(const Suspect& suspect) const {
        return m_director.cameras[suspect.camera]->source->name;
    }

    /// Whether the survey of another aspect or state has found the same patch.
    [[nodiscard]] bool isKnown(const Patch& patch) const {
        const Suspect& suspect = *patch.suspects.front();
        return std::ranges::any_of(m_result.findings, [&](const SurveyFinding& known) {
            return known.rule == suspect.rule && known.camera == cameraOf(suspect) && known.area > 0.8 * patch.area &&
                   std::ranges::count(known.cells, patch.cells.front()) > 0;
        });
    }

    /// Tries walks to a few of a patch's cells, and returns the finding if one of them shows the fault.
    [[nodiscard]] std::optional<SurveyFinding> confirmed(const Patch& patch) const {
        constexpr double settling = 3; // The seconds in which a chase camera swings round and comes to rest.
        const std::size_t count = patch.suspects.size();
        const std::size_t tries = std::min<std::size_t>(count, 4);
        for (std::size_t attempt = 0; attempt < tries; ++attempt) {
            const Suspect& suspect = *patch.suspects[attempt * count / tries];
            const BuiltCamera& camera = *m_director.cameras[suspect.camera];
            const double clock = camera.source->hasOwnClock() ? std::min(camera.take->duration(), 120.0) : 0;
            Walk walk{m_routes.walkTo(suspect.arrival),
                      settling + m_director.source->blend + m_director.settings->check.grace + clock, m_state};
            walk.positions.insert(walk.positions.end(), suspect.ending.begin(), suspect.ending.end());
            if (walk.positions.size() == 1) // A rail needs two points.
                walk.positions.push_back(walk.positions.front() + heading(m_director.subject->poseAt(0).yaw) * 0.01);
            for (Vec3& position : walk.positions)
                position = roundedForFile(position);
            if (const std::optional<Confirmation> shown =
                    confirm(m_program, m_director, suspect, walk, m_progress.cancelOnly())) {
                SurveyFinding finding{m_director.source->id,
                                      suspect.rule,
                                      cameraOf(suspect),
                                      shown->object,
                                      m_routes.positionOf(suspect.arrival),
                                      patch.area,
                                      {},
                                      std::move(walk),
                                      shown->time,
                                      patch.cells};
                finding.message = messageFor(finding, *m_director.source);
                return finding;
            }
        }
        return std::nullopt;
    }

    Survey& m_result;
    const Program& m_program;
    const BuiltDirector& m_director;
    std::string m_state;
    Progress m_progress;
    Routes m_routes;
};

void addUnusedZones(Survey& result, const Director& director, const std::vector<bool>& used, const Routes& routes) {
    for (std::size_t index = 0; index < used.size(); ++index) {
        if (used[index])
            continue;
        const Zone& zone = director.zones[index];
        const CellIndex cell = result.floor.nearestTo(zone.position - worldUp * (zone.size.y / 2));
        SurveyFinding finding{director.id,
                              Rule::UnusedZone,
                              zone.camera,
                              zone.name,
                              result.floor.cells[cell].position,
                              0,
                              {},
                              {routes.walkTo(routes.arrivalsAt(cell).front()), 1, zone.state}};
        finding.message = messageFor(finding, director);
        result.findings.push_back(std::move(finding));
    }
}

void applyWaivers(Survey& result, const Project& project, const Director& director) {
    for (SurveyFinding& finding : result.findings) {
        for (const auto& waiver : project.waivers) {
            const auto isNear = [&](Vec3 point) { return waiver->position && distance(point, *waiver->position) <= 1; };
            if (waiver->take == director.name && waiver->rule == finding.rule &&
                (isNear(finding.position) || std::ranges::any_of(finding.cells, [&](CellIndex cell) {
                     return isNear(result.floor.cells[cell].position);
                 })))
                finding.waiver = waiver->id;
        }
    }
}

} // namespace

std::size_t Survey::count(bool errors) const {
    return static_cast<std::size_t>(std::ranges::count_if(
        findings, [&](const SurveyFinding& finding) { return finding.isError() == errors && !finding.waived(); }));
}

std::vector<const SurveyFinding*> Survey::findingsByCell() const {
    std::vector<const SurveyFinding*> worst(floor.cells.size());
    for (const SurveyFinding& finding : findings)
        for (const CellIndex cell : finding.cells)
            if (worst[cell] == nullptr && !finding.waived())
                worst[cell] = &finding;
    return worst;
}

Survey survey(const Program& program, Id director, double spacing, const Progress& progress) {
    program.require({Kind::Director, director});
    if (const std::optional<std::string> path = program.unreadFile())
        throw Error("has not been read, so the level cannot be surveyed", {}, *path);
    const BuiltDirector& built = *findBuilt(program.directors, director);
    Survey result{findWalkableArea(program.sceneryAround(built.subject.get())->at(0), built.subject->poseAt(0),
                                   built.subject->source->movement, spacing, progress)};
    std::set<std::string> states{""};
    for (const Zone& zone : built.source->zones)
        states.insert(zone.state);
    const std::vector<std::string> aspects = built.settings->allAspectTexts();

    std::vector<bool> used(built.source->zones.size());
    std::size_t done = 0;
    for (const std::string& aspect : aspects) {
        const Program inAspect =
            done == 0 ? program : recompile(withOutputFormat(program.project, {}, aspect), program);
        for (const std::string& state : states) {
            Surveyor surveyor(result, inAspect, director, state, progress.step(done++, aspects.size() * states.size()));
            surveyor.addFindings((aspect == aspects.front() ? "" : "At " + aspect + ": ") +
                                 (state.empty() ? "" : "In the state \"" + state + "\": "));
            const Routes& routes = surveyor.routes();
            for (Routes::Index arrival = 0; arrival < routes.arrivals().size(); ++arrival)
                if (!routes.zonesOf(arrival).empty())
                    used[routes.zonesOf(arrival).back()] = true;
            for (auto cell = static_cast<CellIndex>(result.cameras.size()); cell < result.floor.cells.size(); ++cell) {
                const Routes::Index easiest = std::ranges::min(routes.arrivalsAt(cell), {}, [&](Routes::Index arrival) {
                    return routes.arrivals()[arrival].cost;
                });
                result.cameras.push_back(built.cameras[built.rules->cameraFor(routes.zonesOf(easiest))]->source->id);
            }
            if (done == aspects.size() * states.size())
                addUnusedZones(result, *built.source, used, routes);
        }
    }
    std::ranges::stable_sort(result.findings, {},
                             [](const SurveyFinding& finding) { return std::pair(!finding.isError(), -finding.area); });
    applyWaivers(result, program.project, *built.source);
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
                        .position = roundedForFile(finding.position)};
    Edit edit = add(std::move(project), waiver);
    edit.name = "Waive finding";
    return edit;
}

} // namespace railwright
