#include "core/solve/repair/director/Eyes.h"

#include "core/check/measures/NearVolume.h"
#include "core/solve/compose/Picture.h"

namespace railwright {

EyeSearch::EyeSearch(const Program& program, const BuiltDirector& director)
    : m_world(program.sceneryAround(director.subject.get())->still().forPlanning()),
      m_player(director.subject->poseAt(0)), m_room(1.2 * director.settings->check.clearance) {}

bool EyeSearch::hasRoom(Vec3 eye) const {
    return !m_world.nearest(eye, m_room) && !m_world.encloses(eye, thickestWall);
}

std::size_t EyeSearch::missesFrom(Vec3 eye, const std::vector<Vec3>& places, std::size_t most) const {
    const double height = m_player.height;
    std::size_t misses = 0;
    for (const Vec3 feet : places) {
        // The player may jump, so the eye keeps well above its head.
        const bool isInReach =
            length(across(eye - feet, worldUp)) < height / 2 && eye.y > feet.y && eye.y < feet.y + 2 * height;
        if ((isInReach || m_world.hides(eye, feet + worldUp * (0.9 * height)) ||
             m_world.hides(eye, feet + worldUp * (0.65 * height))) &&
            ++misses > most)
            break;
    }
    return misses;
}

std::multimap<double, Vec3> EyeSearch::eyesAround(const std::vector<Vec3>& places, double bearing) const {
    Bounds floor;
    for (const Vec3 place : places)
        floor.add(place);
    const Vec3 middle = std::ranges::min(places, {}, [&](Vec3 place) { return distance(place, floor.centre()); }) +
                        worldUp * m_player.aimHeight;
    const double reach = 1.2 * floor.radius() + 2.5 * m_player.height;
    std::multimap<double, Vec3> eyes;
    for (int swing = -180; swing < 180; swing += 15) {
        for (const double elevation : {22, 10, 35, 50, 68}) {
            for (const double share : {1.0, 0.65, 1.6}) {
                const Vec3 way = Orbit{bearing + swing, elevation, reach * share}.offset();
                const double metres =
                    m_world.sweep(middle, middle + way, 0).value_or(runtime::Contact{infinity, {}}).distance -
                    2 * m_room;
                const Vec3 eye = middle + unit(way) * std::min(metres, reach * share);
                if (metres > m_player.height && hasRoom(eye))
                    eyes.emplace(std::pow(swing / 90.0, 2) + std::abs(elevation - 22) / 30 +
                                     3 * std::abs(1 - distance(eye, middle) / reach),
                                 eye);
            }
        }
    }
    return eyes;
}

std::optional<Vec3> EyeSearch::seeingAll(const std::vector<Vec3>& places, double bearing) const {
    for (const auto& [cost, eye] : eyesAround(places, bearing))
        if (missesFrom(eye, places, 0) == 0)
            return eye;
    return std::nullopt;
}

std::vector<Vec3> EyeSearch::betterThan(Vec3 present, const std::vector<Vec3>& places) const {
    constexpr std::size_t mostEyes = 5;
    std::vector<Vec3> tried;
    for (const auto& [cost, eye] : eyesAround(places, 0))
        tried.push_back(eye);
    for (const double heights : {0.25, 0.5, 1.0, 1.5, 2.0, 3.0, 4.5}) {
        tried.push_back(present + worldUp * (heights * m_player.height));
        for (const double elevation : {-30, 0, 30, 60})
            for (int bearing = 0; bearing < 360; bearing += 30)
                tried.push_back(present + Orbit{1.0 * bearing, elevation, heights * m_player.height}.offset());
    }
    // An eye that went through a wall or a roof would look in on the level from outside.
    std::erase_if(tried, [&](Vec3 eye) {
        return m_world.sweep(present, eye, 0) && m_world.sweep(places.front() + worldUp * m_player.aimHeight, eye, 0);
    });
    const std::size_t most = (hasRoom(present) ? missesFrom(present, places, places.size()) : places.size()) / 2;
    std::multimap<std::pair<std::size_t, double>, Vec3> better;
    for (const Vec3 eye : tried)
        if (const std::size_t misses = hasRoom(eye) ? missesFrom(eye, places, most) : most + 1; misses <= most)
            better.emplace(std::pair(misses, distance(eye, present)), eye);
    std::vector<Vec3> eyes;
    for (const auto& entry : better)
        if (eyes.size() < mostEyes &&
            std::ranges::none_of(eyes, [&](Vec3 eye) { return distance(eye, entry.second) < m_player.height; }))
            eyes.push_back(entry.second);
    return eyes;
}

} // namespace railwright
