#include "core/io/level/fbx/FbxFile.h"

#include "core/base/Error.h"
#include "core/io/level/Hierarchy.h"
#include "core/io/level/InputFile.h"

namespace railwright {

namespace {

/// Names are "Model::Camera" in a text file, and "Camera", two control characters and "Model" in a binary one.
std::string bareName(std::string_view name) {
    if (const std::size_t end = name.find('\0'); end != std::string::npos)
        return std::string(name.substr(0, end));
    return std::string(name.substr(name.find("::") == std::string::npos ? 0 : name.find("::") + 2));
}

FbxObject objectWithPropertiesOf(const FbxRecord& record) {
    constexpr std::size_t first = 4; // A property's name, type, label and flags come before its value.
    FbxObject object{&record, record.name};
    for (const FbxRecord* entry : record["Properties70"].children()) {
        std::vector<FbxValue> values = entry->values();
        if (values.size() <= first)
            continue;
        values.resize(first + 3);
        object.properties[values[0].text] = {{values[first].number, values[first + 1].number, values[first + 2].number},
                                             values[first].text};
    }
    return object;
}

/// Since FBX SDK 2019.5, a file may count time in a longer tick. Its header then has a TCDefinition other than 127.
double tickRateOf(const FbxRecords& records) {
    const FbxRecord& header = records["FBXHeaderExtension"];
    const FbxRecord& definition = header["OtherFlags"]["TCDefinition"];
    const bool declared = definition.exists() && header["FBXHeaderVersion"].value().whole >= 1004;
    const bool longTick = declared ? definition.value().whole != 127 : records.version() >= 8000;
    return longTick ? 141'120'000 : 46'186'158'000;
}

Affine spaceOf(const FbxObject& settings) {
    const double metresInUnit = settings.number("UnitScaleFactor", 1) / 100;
    std::array<Vec3, 3> columns{};
    std::size_t row = 0;
    for (const std::string axis : {"CoordAxis", "UpAxis", "FrontAxis"}) {
        const double column = settings.number(axis, static_cast<double>(row));
        columns.at(column > 1.5 ? 2 : static_cast<std::size_t>(column > 0.5)).*coordinates.at(row) =
            settings.number(axis + "Sign", 1) < 0 ? -metresInUnit : metresInUnit;
        ++row;
    }
    if (!std::isnormal(dot(cross(columns[0], columns[1]), columns[2])))
        throw Error("it is damaged: its unit or its axes are impossible");
    return {columns[0], columns[1], columns[2]};
}

} // namespace

const FbxProperty* FbxObject::find(std::string_view key) const {
    for (const FbxObject* owner : {this, defaults})
        if (owner != nullptr)
            if (const auto found = owner->properties.find(key); found != owner->properties.end())
                return &found->second;
    return nullptr;
}

Vec3 FbxObject::vector(std::string_view key, Vec3 otherwise) const {
    const FbxProperty* property = find(key);
    return property != nullptr ? property->numbers : otherwise;
}

std::vector<const FbxObject*> FbxObject::sourcesOf(std::string_view ofKind, std::string_view ofType) const {
    std::vector<const FbxObject*> found;
    for (const auto& [source, property] : sources)
        if (property.empty() && source->kind == ofKind && (ofType.empty() || source->type == ofType))
            found.push_back(source);
    return found;
}

const FbxObject* FbxObject::sourceOf(std::string_view ofKind, std::string_view ofType) const {
    const std::vector<const FbxObject*> found = sourcesOf(ofKind, ofType);
    return found.empty() ? nullptr : found.front();
}

const FbxObject* FbxObject::sourceAt(std::string_view property, std::string_view ofKind) const {
    const auto found = std::ranges::find_if(
        sources, [&](const Link& link) { return link.property == property && link.object->kind == ofKind; });
    return found == sources.end() ? nullptr : found->object;
}

FbxFile::FbxFile(const std::string& path)
    : m_records(readLevelBytes(path)), m_ticksPerSecond(tickRateOf(m_records)),
      m_space(spaceOf(objectWithPropertiesOf(m_records["GlobalSettings"]))) {
    for (const FbxRecord* definition : m_records["Definitions"].children()) {
        // Each kind has one template. That of NodeAttribute is for whichever attribute comes first, and lights and
        // cameras share no property that is read.
        if (const FbxRecord& given = (*definition)["PropertyTemplate"]; given.exists())
            m_templates.emplace(definition->value().text, objectWithPropertiesOf(given));
    }
    readObjects();
    orderNodes();
}

void FbxFile::readObjects() {
    constexpr std::size_t mostObjects = 2'000'000;
    const std::vector<const FbxRecord*> records = m_records["Objects"].children();
    if (records.size() > mostObjects)
        throw Error("it is over the limit of 2 million objects. Export a part of it");
    std::unordered_map<std::int64_t, FbxObject*> byId;
    for (const FbxRecord* record : records) {
        const std::vector<FbxValue> values = record->values();
        if (values.size() < 3 || byId.contains(values[0].whole))
            continue;
        FbxObject& object = m_objects.emplace_back(objectWithPropertiesOf(*record));
        object.name = bareName(values[1].text);
        object.type = values[2].text;
        if (const auto found = m_templates.find(object.kind); found != m_templates.end())
            object.defaults = &found->second;
        byId[values[0].whole] = &object;
    }
    for (const FbxRecord* connection : m_records["Connections"].children()) {
        const std::vector<FbxValue> values = connection->values();
        if (values.size() < 3 || values[0].text != (values.size() > 3 ? "OP" : "OO") ||
            !byId.contains(values[1].whole) || !byId.contains(values[2].whole))
            continue;
        FbxObject* source = byId[values[1].whole];
        FbxObject* destination = byId[values[2].whole];
        const std::string_view property = values.size() > 3 ? values[3].text : std::string_view();
        destination->sources.push_back({source, property});
        source->destinations.push_back({destination, property});
    }
}

/// A node that is connected to several parents belongs to the last of them.
void FbxFile::orderNodes() {
    const std::vector<const FbxObject*> models = objectsOf("Model");
    std::unordered_map<const FbxObject*, std::vector<const FbxObject*>> childrenOf;
    for (const FbxObject* model : models) {
        const FbxObject* parent = nullptr;
        for (const auto& [destination, property] : model->destinations)
            if (property.empty() && destination->kind == "Model")
                parent = destination;
        childrenOf[parent].push_back(model);
    }
    std::vector<std::size_t> depths;
    const auto addChildrenOf = [&](const FbxObject* parent, std::optional<std::size_t> index) {
        for (const FbxObject* child : childrenOf[parent]) {
            m_indexOfNode[child] = m_nodes.size();
            m_nodes.push_back({child, index});
            depths.push_back(index ? depths[*index] + 1 : 0);
            requireShallow(depths.back());
        }
    };
    addChildrenOf(nullptr, std::nullopt);
    for (std::size_t index = 0; index < m_nodes.size(); ++index)
        addChildrenOf(m_nodes[index].object, index);
    if (m_nodes.size() < models.size())
        throw Error("it is damaged: a node is its own ancestor");
}

std::vector<const FbxObject*> FbxFile::objectsOf(std::string_view kind) const {
    std::vector<const FbxObject*> found;
    for (const FbxObject& object : m_objects)
        if (object.kind == kind)
            found.push_back(&object);
    return found;
}

std::optional<std::size_t> FbxFile::indexOf(const FbxObject* object) const {
    const auto found = m_indexOfNode.find(object);
    return found == m_indexOfNode.end() ? std::nullopt : std::optional(found->second);
}

} // namespace railwright
