#include "core/document/Edits.h"
#include "core/solve/compose/Picture.h"
#include "core/solve/repair/director/DirectorRemedies.h"
#include "core/solve/repair/director/Eyes.h"
#include "core/survey/Patches.h"

namespace railwright {

namespace {

/// Adds zones and cameras to the director that has a fault.
class ZonePlanner {
public:
    explicit ZonePlanner(const PlayFault& fault)
        : project(fault.program.project), m_fault(fault), m_player(playerOf(fault.program, *fault.director.subject)),
          m_eyes(fault.program, fault.director) {}

    Project project;

    /// Gives some places a zone with a camera that the project has.
    void addZone(const std::vector<Vec3>& places, const std::string& camera) {
        Zone zone = zoneOver(places);
        zone.camera = camera;
        update(project.directors, m_fault.finding.director, [&](Director& director) {
            for (int number = 2; std::ranges::count(director.zones, zone.name, &Zone::name) > 0; ++number)
                zone.name = fmt::format("Blind spot {}", number);
            for (const Zone& other : m_fault.director.source->zones)
                zone.priority = std::clamp(other.priority + 1, zone.priority, fieldOf<Zone>("priority")->range.most);
            director.zones.push_back(zone);
        });
    }

    /// Gives some places a zone and a new camera. If no one camera sees them all, they are halved, `halvings` times at
    /// most.
    void addCameras(std::vector<Vec3> places, int halvings) {
        const Zone zone = zoneOver(places);
        if (const std::optional<Vec3> eye = m_eyes.seeingAll(placesIn(zone), bearingOfFaultyCamera())) {
            addZone(places, addCamera(*eye));
        } else if (halvings > 0 && places.size() > 1) {
            const auto axis = zone.size.x > zone.size.z ? &Vec3::x : &Vec3::z;
            const auto middle =
                std::ranges::partition(places, [&](Vec3 place) { return place.*axis < zone.position.*axis; }).begin();
            for (std::vector half : {std::vector(places.begin(), middle), std::vector(middle, places.end())})
                if (!half.empty())
                    addCameras(std::move(half), halvings - 1);
        }
    }

private:
    /// The zone is tall enough that a jump does not leave it.
    [[nodiscard]] Zone zoneOver(const std::vector<Vec3>& places) const {
        Bounds patch;
        for (const Vec3 place : places)
            patch.add(place);
        patch.high.y += m_player.jumps() * m_player.movement.jumpHeight;
        const double spare = 2 * m_fault.survey.floor->grid.spacing;
        return {.name = "Blind spot",
                .position = tidy(patch.centre() + worldUp * m_player.pose.aimHeight),
                .size = tidy(patch.high - patch.low + Vec3{spare, 0.6 * m_player.pose.height, spare}),
                .margin = tidy(m_player.pose.height / 5, 0.01),
                .state = m_fault.finding.replay.state};
    }

    /// The places on the floor at which a zone's camera may be live.
    [[nodiscard]] std::vector<Vec3> placesIn(const Zone& zone) const {
        const Bounds reach = reachOf(zone);
        std::vector<Vec3> places;
        for (const FloorCell& cell : m_fault.survey.floor->cells)
            if (reach.isNear(cell.position + worldUp * m_player.pose.aimHeight, 0))
                places.push_back(cell.position);
        return places;
    }

    /// A new camera keeps near this side of the player, so that the controls do not flip.
    [[nodiscard]] double bearingOfFaultyCamera() const {
        runtime::SubjectPose pose = m_player.pose;
        pose.position = m_fault.finding.position;
        const Vec3 eye = CameraSimulator(m_fault.camera)
                             .startOn(*m_fault.director.subject, pose, {}, m_player.scenery->at(0))
                             .frame.position;
        return Orbit::of(eye - pose.position).bearing;
    }

    /// Returns the new camera's name.
    std::string addCamera(Vec3 eye) {
        Camera camera{{.name = freeName(project, Kind::Camera, "Blind spot")}, {}, m_fault.director.source->subject};
        camera.body.position = tidy(eye);
        camera.lens.fov = 50;
        camera.framing = {.screenY = 0.45, .deadWidth = 0.2, .deadHeight = 0.15, .damping = 0.2};
        append(project, camera);
        // Whatever hid the player would be in the way of a blend.
        if (m_fault.director.source->usesLevel() || m_fault.director.source->blend > 0)
            update(project.directors, m_fault.finding.director, [&](Director& director) {
                director.transitions.push_back({.to = camera.name, .blend = 0});
                director.transitions.push_back({.from = camera.name, .blend = 0});
            });
        return camera.name;
    }

    const PlayFault& m_fault;
    Player m_player;
    EyeSearch m_eyes;
};

} // namespace

Remedies coverBlindSpot(const PlayFault& fault) {
    constexpr std::size_t mostPatches = 8;
    constexpr int mostHalvings = 3;
    const SurveyFinding& finding = fault.finding;
    Remedies remedies;
    if (!finding.isError() || finding.inChange || fault.director.source->locked)
        return remedies;
    const auto suggest = [&](const auto& plan) {
        ZonePlanner planner(fault);
        plan(planner);
        if (planner.project.directors != fault.program.project.directors)
            remedies.push_back(std::move(planner.project));
    };
    std::vector<std::vector<CellIndex>> patches = patchesOf(finding.cells, *fault.survey.floor);
    std::ranges::stable_sort(patches, std::greater(), &std::vector<CellIndex>::size);
    patches.resize(std::min(patches.size(), mostPatches));
    for (const Shared<BuiltCamera>& other : fault.director.cameras)
        if (other->source->follows() && other->source->name != finding.camera && remedies.size() < 2)
            suggest([&](ZonePlanner& planner) {
                for (const std::vector<CellIndex>& patch : patches)
                    planner.addZone(fault.placesOf(patch), other->source->name);
            });

    // One camera may do for all that this one misses, whatever the cause.
    std::vector<CellIndex> missed;
    for (const SurveyFinding& other : fault.survey.findings)
        if (other.isError() && !other.waived() && !other.inChange && other.camera == finding.camera)
            missed.insert(missed.end(), other.cells.begin(), other.cells.end());
    if (missed != finding.cells)
        suggest([&](ZonePlanner& planner) { planner.addCameras(fault.placesOf(missed), 0); });
    suggest([&](ZonePlanner& planner) { planner.addCameras(fault.places(), 0); });
    suggest([&](ZonePlanner& planner) {
        for (const std::vector<CellIndex>& patch : patches)
            planner.addCameras(fault.placesOf(patch), mostHalvings);
    });
    return remedies;
}

} // namespace railwright
