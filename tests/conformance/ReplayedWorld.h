#pragma once

#include <railwright/Json.h>

namespace railwright::test {

/// Answers each query as the editor's world answered the nearest one in a step of a replay, if that is within 1 mm.
class ReplayedWorld : public runtime::World {
public:
    ReplayedWorld(const runtime::loading::Node& contacts, double unit)
        : m_entries(contacts.list([](const runtime::loading::Node& node) {
              return Entry{node["query"].text(),
                           node["from"].vector(),
                           node["to"].vector(),
                           node["radius"].number(),
                           {node["distance"].number(), node["normal"].vector()}};
          })),
          m_tolerance(0.001 * unit) {}

    [[nodiscard]] std::optional<runtime::Contact> sweep(runtime::Vec3 from, runtime::Vec3 to,
                                                        double radius) const override {
        return answer("sweep", from, to, radius);
    }
    [[nodiscard]] std::optional<runtime::Contact> nearest(runtime::Vec3 point, double reach) const override {
        return answer("nearest", point, point, reach);
    }
    [[nodiscard]] bool encloses(runtime::Vec3 point, double reach) const override {
        return answer("encloses", point, point, reach).has_value();
    }

private:
    struct Entry {
        std::string query;
        runtime::Vec3 from;
        runtime::Vec3 to;
        double radius = 0;
        runtime::Contact contact;
    };

    [[nodiscard]] std::optional<runtime::Contact> answer(std::string_view query, runtime::Vec3 from, runtime::Vec3 to,
                                                         double radius) const {
        std::optional<runtime::Contact> found;
        double least = m_tolerance;
        for (const Entry& entry : m_entries) {
            const double gap =
                std::max({distance(from, entry.from), distance(to, entry.to), std::abs(radius - entry.radius)});
            if (entry.query == query && gap < least) {
                least = gap;
                found = entry.contact;
            }
        }
        return found;
    }

    std::vector<Entry> m_entries;
    double m_tolerance;
};

} // namespace railwright::test
