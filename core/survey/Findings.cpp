#include "core/survey/Findings.h"

#include "core/base/Parallel.h"
#include "core/survey/Messages.h"

namespace railwright {

namespace {

/// A waiver that names a cause covers it wherever it shows. Any other covers the fault that is within a metre of it.
Id waiverFor(const Cause& cause, const Survey& survey, const std::function<bool(Vec3 place)>& isNear) {
    for (const Shared<Waiver>& waiver : survey.inputs.waivers) {
        const bool namesCause = !waiver->camera.empty() || !waiver->object.empty();
        if (namesCause ? Cause{waiver->rule, waiver->camera, waiver->object, cause.inChange}.key() == cause.key()
                       : waiver->rule == cause.rule && isNear(waiver->position.value_or(Vec3())))
            return waiver->id;
    }
    return 0;
}

/// A following camera with no collision goes through walls, and the player is then hidden for the same reason.
Cause rootOf(Cause cause, const std::set<std::string>& unguarded) {
    if ((cause.rule == Rule::SubjectHidden || cause.rule == Rule::FillsLens) && !cause.inChange &&
        unguarded.contains(cause.camera))
        cause.rule = Rule::Clipping;
    return cause;
}

SurveyFinding findingOf(const std::vector<const SurveyFault*>& faults, const Survey& survey, const Playtest& playtest) {
    constexpr std::size_t mostOthers = 12;
    const WalkableArea& floor = *survey.floor;
    const Example example = shortened(faults.front()->example, playtest);
    SurveyFinding finding{example.sighting.cause, playtest.director().source->id};
    finding.position =
        floor.cells[floor.cellUnder(example.sighting.places.front()).value_or(faults.front()->cells.front())].position;
    finding.replay = example.replay;
    finding.time = example.sighting.time;
    for (std::size_t index = 0; index < faults.size(); ++index) {
        finding.cells.insert(finding.cells.end(), faults[index]->cells.begin(), faults[index]->cells.end());
        if (index % (faults.size() / mostOthers + 1) == 0)
            finding.others.push_back(faults[index]->example.replay);
    }
    std::ranges::sort(finding.cells);
    finding.cells.erase(std::ranges::unique(finding.cells).begin(), finding.cells.end());
    for (const CellIndex cell : finding.cells)
        finding.area += floor.cells[cell].area;
    finding.message = messageFor(finding, example.sighting.inTheWay, playtest.director());
    return finding;
}

} // namespace

std::vector<SurveyFinding> findingsOf(const std::vector<SurveyFault>& faults, const Survey& survey,
                                      const Playtest& playtest, const Progress& progress) {
    std::set<std::string> unguarded;
    for (const SurveyFault& fault : faults)
        if (const Cause& cause = fault.example.sighting.cause; cause.rule == Rule::Clipping && !cause.inChange)
            if (const Camera& camera = *findBuilt(playtest.director().cameras, cause.camera)->source;
                camera.follows() && !camera.collides())
                unguarded.insert(cause.camera);

    std::map<std::pair<decltype(Cause().key()), Id>, std::size_t> indices;
    std::vector<std::pair<Id, std::vector<const SurveyFault*>>> groups;
    for (const SurveyFault& fault : faults) {
        const auto isNear = [&](Vec3 place) {
            return std::ranges::any_of(
                fault.cells, [&](CellIndex cell) { return distance(survey.floor->cells[cell].position, place) <= 1; });
        };
        const Cause& own = fault.example.sighting.cause;
        const Cause cause = rootOf(own, unguarded);
        const Id ofOwn = waiverFor(own, survey, isNear);
        const Id waiver = ofOwn != 0 ? ofOwn : waiverFor(cause, survey, isNear);
        const auto [entry, isNew] = indices.try_emplace({cause.key(), waiver}, groups.size());
        if (isNew)
            groups.push_back({waiver, {}});
        groups[entry->second].second.push_back(&fault);
    }
    std::vector<SurveyFinding> findings(groups.size());
    forEachInParallel(groups.size(), [&](std::size_t index) {
        progress.step(index, groups.size()).report(0);
        auto& [waiver, group] = groups[index];
        std::ranges::stable_sort(group, {},
                                 [](const SurveyFault* fault) { return fault->example.sighting.cause.rule; });
        findings[index] = findingOf(group, survey, playtest);
        findings[index].waiver = waiver;
    });
    return findings;
}

std::vector<SurveyFinding> findingsOfReach(const Survey& survey, const Routes& routes, const Player& player) {
    const WalkableArea& floor = *survey.floor;
    const Director& director = *survey.inputs.director;
    std::vector<SurveyFinding> findings;
    const auto add = [&](const Cause& cause, Vec3 position, double area) {
        SurveyFinding& finding = findings.emplace_back(SurveyFinding{cause, director.id, position, area});
        const FloorCell& nearest = floor.cells[floor.nearestTo(position)];
        finding.replay = {
            nearest.position, yawOf(unit(across(position - nearest.position, worldUp))), nearest.time, {{1}}};
        finding.waiver = waiverFor(cause, survey, [&](Vec3 place) { return distance(place, position) <= 1; });
        finding.message = messageOfReach(finding, floor.area());
    };
    // Returns the area of some of the unreached floor, and the part of it that is nearest to the player's start.
    const auto measure = [&](const auto& counts) {
        std::pair<double, Vec3> result{0, {infinity}};
        for (const UnreachedFloor& part : floor.unreached) {
            if (!counts(part))
                continue;
            result.first += part.area;
            if (distance(part.position, player.pose.position) < distance(result.second, player.pose.position))
                result.second = part.position;
        }
        return result;
    };

    std::vector<bool> entered(director.zones.size());
    std::vector<bool> won(director.zones.size());
    for (Routes::Index arrival = 0; arrival < routes.arrivals().size(); ++arrival) {
        for (const std::uint32_t zone : routes.zonesOf(arrival)) {
            entered[zone] = true;
            won[zone] = won[zone] || zone == routes.zonesOf(arrival).back();
        }
    }
    for (std::size_t index = 0; index < won.size(); ++index) {
        if (won[index])
            continue;
        const Zone& zone = director.zones[index];
        const auto [area, nearest] = measure([&](const UnreachedFloor& part) {
            return !entered[index] && routes.zones()[index].contains(part.position + worldUp * player.pose.aimHeight);
        });
        if (area > 0)
            add({Rule::Unreached, zone.camera, zone.name}, nearest, area);
        else
            add({Rule::UnusedZone, zone.camera, zone.name},
                floor.cells[floor.nearestTo(zone.position - worldUp * (zone.size.y / 2))].position, 0);
    }
    if (const auto [area, nearest] = measure([](const UnreachedFloor& part) { return !part.isRoof; });
        area > floor.area())
        add({Rule::Unreached}, nearest, area);
    return findings;
}

} // namespace railwright
