#include "core/io/schema/Schemas.h"

#include "core/document/Access.h"
#include "core/document/Field.h"
#include "core/io/Json.h"
#include "core/io/project/ProjectFile.h"
#include "core/rail/CameraChannels.h"
#include "core/rail/Channels.h"

namespace railwright {

namespace {

Json typed(const char* type) {
    return {{"type", type}};
}
Json arraySchema(Json items) {
    return {{"type", "array"}, {"items", std::move(items)}};
}
Json ranged(const char* type, Range range) {
    return {{"type", type}, {"minimum", range.least}, {"maximum", range.most}};
}
Json enumSchema(const Field& field) {
    return {{"enum", arrayOf(field.choices, [](const Choice& choice) { return choice.key; })}};
}

/// Returns the schema of an object that may have only the given properties.
Json closed(Json properties = Json::object()) {
    return {{"type", "object"}, {"additionalProperties", false}, {"properties", std::move(properties)}};
}

/// Returns the schema of an object that must have all of the given properties, and no others.
Json requiredObjectSchema(const Json& properties) {
    Json schema = closed(properties);
    for (const auto& [key, value] : properties.items())
        schema["required"].push_back(key);
    return schema;
}

std::string titled(const char* title, const Json& schema) {
    Json json{{"$schema", "https://json-schema.org/draft/2020-12/schema"}, {"title", title}};
    json.update(schema);
    return json.dump(2) + '\n';
}

template <class T>
Json fieldsSchema();

Json valueSchema(const Field& field) {
    switch (field.type) {
    case FieldType::Flag:
        return typed("boolean");
    case FieldType::Number:
        return ranged("number", field.range);
    case FieldType::Whole:
        return ranged("integer", field.range);
    case FieldType::Vector:
        return {{"type", "array"}, {"items", ranged("number", field.range)}, {"minItems", 3}, {"maxItems", 3}};
    case FieldType::Corners:
    case FieldType::Pairs:
        return {
            {"type", "array"},
            {"items", {{"type", "array"}, {"items", ranged("number", field.range)}, {"minItems", 2}, {"maxItems", 2}}},
            {"maxItems", field.type == FieldType::Pairs ? CameraBinding::mostPoints : Zone::mostCorners}};
    case FieldType::Places:
        return {{"type", "array"}, {"items", fieldsSchema<ScreenPlace>()}, {"maxItems", ScreenPlace::mostInFraming}};
    case FieldType::Choice:
        return enumSchema(field);
    case FieldType::Aspect:
        return {{"anyOf",
                 {ranged("number", field.range), {{"type", "string"}, {"pattern", "^ *[0-9.]+ *(: *[0-9.]+ *)?$"}}}}};
    case FieldType::Colour:
        return {{"type", "string"}, {"pattern", "^#[0-9a-fA-F]{6}$"}};
    default:
        return typed("string");
    }
}

template <class T>
Json fieldsSchema() {
    Json schema = closed();
    for (const auto& field : fieldsOf<T>()) {
        if (field.derived)
            continue;
        const std::string group(field.group());
        if (field.nested() && !schema["properties"].contains(group))
            schema["properties"][group] = closed();
        // A field that is required only in some cases is optional in the schema, and the project reader checks for it.
        const bool always = field.required && !field.conditional && !(std::is_same_v<T, Camera> && field.nested());
        if (always && field.nested())
            schema["required"].push_back(group);
        Json& holder = field.nested() ? schema["properties"][group] : schema;
        Json value = field.list ? arraySchema(valueSchema(field)) : valueSchema(field);
        if (field.orOne)
            value = {{"anyOf", {value, valueSchema(field)}}};
        if (field.fraction)
            value = {{"anyOf", {value, {{"type", "string"}, {"pattern", "^ *[0-9.]+ *(/ *[0-9.]+ *)?$"}}}}};
        if (std::is_same_v<T, Camera> && field.optional())
            value = {{"anyOf", {value, typed("null")}}}; // A camera that is like another may override with nothing.
        value["description"] = field.help;
        holder["properties"][std::string(field.leaf())] = std::move(value);
        if (always)
            holder["required"].push_back(field.leaf());
    }
    return schema;
}

template <class T>
Json partSchema() {
    const T blank;
    Json schema = fieldsSchema<T>();
    forEachPartList(blank, [&]<class Part>(const std::vector<Part>&) {
        const Field list{.key = infoOf(Part::kind).listKey};
        Json& holder = list.nested() ? schema["properties"][std::string(list.group())] : schema;
        Json part = partSchema<Part>();
        holder["properties"][std::string(list.leaf())] =
            arraySchema(Part::kind == Kind::Start ? part["properties"]["position"] : part);
    });
    return schema;
}

const Json numberType = typed("number");
const Json flagType = typed("boolean");
const Json textType = typed("string");
const Json vectorType{{"$ref", "#/$defs/vector"}};
const Json rotationType{{"$ref", "#/$defs/rotation"}};
const Json namesType = arraySchema(requiredObjectSchema({{"name", textType}}));

Json exportedRail() {
    Json tables{{"version", {{"const", 1}}},
                {"length", numberType},
                {"pace", {{"enum", {"distance", "segment"}}}},
                {"segments", arraySchema(requiredObjectSchema(
                                 {{"a", vectorType}, {"b", vectorType}, {"c", vectorType}, {"d", vectorType}}))},
                {"pieces", arraySchema(requiredObjectSchema({{"segment", typed("integer")},
                                                             {"start", numberType},
                                                             {"perMetre", numberType},
                                                             {"coefficients", arraySchema(numberType)}}))},
                {"bearings", arraySchema(requiredObjectSchema({{"up", vectorType}, {"yaw", numberType}}))},
                {"buckets", arraySchema(typed("integer"))},
                {"boxes", arraySchema(requiredObjectSchema({{"low", vectorType}, {"high", vectorType}}))},
                {"timing", {{"$ref", "#/$defs/curve"}}}};
    for (const Channel& channel : channels)
        tables[std::string(channel.key)] = {{"$ref", "#/$defs/curve"}};
    tables["turns"] = arraySchema(requiredObjectSchema({{"start", numberType},
                                                        {"end", numberType},
                                                        {"directions", arraySchema(vectorType)},
                                                        {"ups", arraySchema(vectorType)},
                                                        {"headings", arraySchema(vectorType)}}));
    Json rail{{"name", textType},
              {"closed", flagType},
              {"length", numberType},
              {"duration", numberType},
              {"points", arraySchema(requiredObjectSchema({{"position", vectorType},
                                                           {"distance", numberType},
                                                           {"time", numberType},
                                                           {"beat", flagType},
                                                           {"hold", numberType},
                                                           {"tension", numberType}}))},
              {"easeIn", numberType},
              {"easeOut", numberType},
              {"probes", arraySchema(requiredObjectSchema({{"time", numberType}, {"position", vectorType}}))},
              {"tables", requiredObjectSchema(tables)}};
    for (const std::string key : {"curve", "ends", "pace", "ease"})
        rail[key] = enumSchema(*fieldOf<Rail>(key));
    return requiredObjectSchema(rail);
}

Json exportedCamera() {
    Json groups{{"lens", {{"sizeDistance", numberType}}}};
    for (const Field& field : fieldsOf<Camera>()) {
        if (!field.nested())
            continue;
        Json value = valueSchema(field);
        if (field.list)
            value = namesType;
        // These values are exported in the engine's unit, so the field's range does not apply.
        else if (field.unit == "m" || field.derived || field.key == "lens.fStop")
            value = field.type == FieldType::Vector ? vectorType : numberType;
        groups[std::string(field.group())][std::string(field.leaf())] = value;
    }
    groups["aim"]["targets"] = arraySchema(requiredObjectSchema({{"time", numberType},
                                                                 {"blend", numberType},
                                                                 {"type", {{"enum", {"path", "point", "ownSubject"}}}},
                                                                 {"subject", textType},
                                                                 {"target", vectorType},
                                                                 {"focusOnly", flagType}}));
    groups["body"]["pairing"] = {{"$ref", "#/$defs/curve"}};
    for (const CameraChannel& channel : cameraChannels)
        groups["curves"][std::string(channel.key)] = {{"$ref", "#/$defs/curve"}};
    Json camera{{"name", textType},
                {"subject", textType},
                {"aimHeight", numberType},
                {"height", numberType},
                {"remembers", flagType},
                {"bakedOnly", namesType},
                {"needs", namesType},
                {"bindings", arraySchema(requiredObjectSchema({{"setting", textType},
                                                               {"input", textType},
                                                               {"curve", {{"$ref", "#/$defs/curve"}}},
                                                               {"damping", numberType}}))},
                {"probes", arraySchema(requiredObjectSchema({{"seconds", numberType},
                                                             {"time", numberType},
                                                             {"subjectPosition", vectorType},
                                                             {"subjectForward", vectorType},
                                                             {"position", vectorType},
                                                             {"rotation", rotationType}}))}};
    // Earlier releases marked some probes to be skipped.
    camera["probes"]["items"]["properties"]["guard"] = flagType;
    for (const auto& [group, properties] : groups.items())
        camera[group] = requiredObjectSchema(properties);
    return requiredObjectSchema(camera);
}

/// Adds numbers that the exports of earlier releases lack.
Json withOptionalNumbers(Json schema, const Names& keys) {
    for (const std::string& key : keys)
        schema["properties"][key] = numberType;
    return schema;
}

Json exportedSubject() {
    const Json move = requiredObjectSchema(
        {{"time", numberType}, {"rail", textType}, {"position", vectorType}, {"forward", vectorType}});
    const Json clip = requiredObjectSchema({{"name", textType},
                                            {"time", numberType},
                                            {"duration", numberType},
                                            {"blend", numberType},
                                            {"loop", flagType}});
    const Json rule = requiredObjectSchema({{"name", textType}, {"role", enumSchema(*fieldOf<ModelRule>("role"))}});
    Json subject = requiredObjectSchema(
        {{"name", textType},
         {"height", numberType},
         {"aimHeight", numberType},
         {"aimBone", textType},
         {"colour", textType},
         {"rail", textType},
         {"position", vectorType},
         {"forward", vectorType},
         {"facing", enumSchema(*fieldOf<Subject>("facing"))},
         {"node", textType},
         {"grounded", flagType},
         {"solid", flagType},
         {"model",
          requiredObjectSchema(
              {{"path", textType}, {"scale", numberType}, {"yaw", numberType}, {"objects", arraySchema(rule)}})},
         {"gaits", requiredObjectSchema({{"idle", textType},
                                         {"walk", textType},
                                         {"run", textType},
                                         {"walkSpeed", numberType},
                                         {"runSpeed", numberType}})},
         {"moves", arraySchema(withOptionalNumbers(move, {"turnSeconds", "turnDegrees"}))},
         {"clips", arraySchema(withOptionalNumbers(clip, {"speed", "start"}))}});
    subject["properties"]["followsSlope"] = flagType;
    return withOptionalNumbers(subject, {"eyeDrop", "headRadius"});
}

Json exportedDirector() {
    const Json zone = requiredObjectSchema({{"name", textType},
                                            {"camera", textType},
                                            {"corners", arraySchema(vectorType)},
                                            {"height", numberType},
                                            {"margin", numberType},
                                            {"priority", numberType},
                                            {"state", textType}});
    const Json transition = requiredObjectSchema({{"from", textType},
                                                  {"to", textType},
                                                  {"blend", numberType},
                                                  {"curve", enumSchema(*fieldOf<Transition>("curve"))},
                                                  {"route", enumSchema(*fieldOf<Transition>("route"))}});
    return requiredObjectSchema({{"name", textType},
                                 {"subject", textType},
                                 {"aimHeight", numberType},
                                 {"camera", textType},
                                 {"blend", numberType},
                                 {"zones", arraySchema(zone)},
                                 {"transitions", arraySchema(transition)}});
}

Json exportedTake() {
    const Json angle{{"type", "number"}, {"exclusiveMinimum", 0}, {"exclusiveMaximum", 180}};
    const Json frame = requiredObjectSchema(
        {{"time", numberType},
         {"position", vectorType},
         {"rotation", rotationType},
         {"fovVertical", angle},
         {"fovHorizontal", angle},
         {"near", numberType},
         {"far", numberType},
         {"cut", flagType},
         {"jump", flagType},
         {"focusDistance", numberType},
         {"fStop", numberType},
         {"fadeDistance", numberType},
         {"faded", arraySchema(requiredObjectSchema({{"object", textType}, {"opacity", ranged("number", {0, 1})}}))}});
    const Json sound = requiredObjectSchema({{"path", textType}, {"time", numberType}, {"gain", numberType}});
    Json take = requiredObjectSchema(
        {{"name", textType},
         {"duration", numberType},
         {"loop", flagType},
         {"events", arraySchema(requiredObjectSchema({{"name", textType}, {"time", numberType}}))},
         {"probes", arraySchema(requiredObjectSchema(
                        {{"time", numberType}, {"position", vectorType}, {"rotation", rotationType}}))},
         {"shots",
          arraySchema(requiredObjectSchema(
              {{"camera", textType}, {"start", numberType}, {"duration", numberType}, {"blend", numberType}}))},
         {"audio", arraySchema(withOptionalNumbers(sound, {"start", "duration", "fadeIn", "fadeOut"}))},
         {"frames", arraySchema(withOptionalNumbers(frame, {"black", "timeScale"}))}});
    take["properties"]["lines"] = arraySchema(requiredObjectSchema(
        {{"subject", textType}, {"text", textType}, {"time", numberType}, {"duration", numberType}}));
    take["properties"]["timeScale"] = arraySchema(requiredObjectSchema({{"time", numberType}, {"rate", numberType}}));
    take["properties"]["ownsCast"] = flagType;
    take["properties"]["cast"] = arraySchema({{"$ref", "#/$defs/subject"}});
    take["properties"]["sensors"] = arraySchema(requiredObjectSchema({{"time", numberType}, {"height", numberType}}));
    take["properties"]["anchor"] = requiredObjectSchema({{"position", vectorType}, {"forward", vectorType}});
    take["properties"]["stretches"] = arraySchema(requiredObjectSchema(
        {{"start", numberType},
         {"end", numberType},
         {"subject", textType},
         {"eyeHeight", numberType},
         {"partner", textType},
         {"partnerHeight", numberType},
         {"partnerShown", {{"enum", {"not", "beside", "inFront"}}}},
         {"samples", arraySchema(requiredObjectSchema({{"position", vectorType}, {"toward", vectorType}}))}}));
    const Json packed{{"type", "string"}, {"pattern", "^[A-Za-z0-9+/]*$"}};
    take["properties"]["channels"] =
        arraySchema(requiredObjectSchema({{"name", textType}, {"scale", numberType}, {"values", packed}}));
    take["properties"]["faded"] = arraySchema(requiredObjectSchema(
        {{"object", textType}, {"first", typed("integer")}, {"scale", numberType}, {"values", packed}}));
    return take;
}

} // namespace

std::string printProjectSchema() {
    Json schema = partSchema<Settings>();
    schema["required"] = Json::array({"format", "version"});
    schema["properties"]["format"] = {{"const", projectFormat}};
    schema["properties"]["version"] = {{"enum", {1, projectVersion}}};
    schema["properties"]["checksum"] = typed("string");
    const Project blank;
    forEachList(blank, [&]<class T>(const List<T>&) {
        schema["properties"][pluralFor(T::kind)] = arraySchema(partSchema<T>());
    });
    return titled("Railwright project", schema);
}

std::string printExportSchema() {
    Json schema = requiredObjectSchema({{"format", {{"const", "railwright-export"}}},
                                        {"version", {{"enum", {1, 2}}}},
                                        {"engine", enumSchema(*fieldOf<Settings>("export.engine"))},
                                        {"fps", valueSchema(*fieldOf<Settings>("fps"))},
                                        {"aspect", numberType},
                                        {"space", requiredObjectSchema({{"x", vectorType},
                                                                        {"y", vectorType},
                                                                        {"z", vectorType},
                                                                        {"unit", numberType},
                                                                        {"cameraTurn", rotationType}})},
                                        {"rails", arraySchema(exportedRail())},
                                        {"cameras", arraySchema(exportedCamera())},
                                        {"subjects", arraySchema({{"$ref", "#/$defs/subject"}})},
                                        {"directors", arraySchema(exportedDirector())},
                                        {"takes", arraySchema(exportedTake())}});
    schema["properties"]["roles"] = arraySchema(requiredObjectSchema(
        {{"level", textType}, {"name", textType}, {"role", enumSchema(*fieldOf<ObjectRule>("role"))}}));
    schema["$defs"] = {
        {"subject", exportedSubject()},
        {"vector", requiredObjectSchema({{"x", numberType}, {"y", numberType}, {"z", numberType}})},
        {"rotation",
         requiredObjectSchema({{"x", numberType}, {"y", numberType}, {"z", numberType}, {"w", numberType}})},
        {"curve",
         arraySchema(requiredObjectSchema({{"time", numberType}, {"value", numberType}, {"slope", numberType}}))}};
    return titled("Railwright export", schema);
}

} // namespace railwright
