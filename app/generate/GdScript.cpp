#include "app/generate/PortSources.h"
#include "app/generate/Tables.h"
#include "core/base/Words.h"

#include <fmt/format.h>

namespace railwright::generate {

std::string gdScriptSettings() {
    std::string text = fmt::format("# {}\n\n", notice);
    text += "# Engines that have the same axes and unit map to the same name.\nconst SPACE_OF_ENGINE := {\n";
    for (const EnginePreset& engine : enginePresets)
        text += fmt::format("\t\"{}\": \"{}\",\n", engine.key, spaceNameOf(engine));
    return text + "}\n";
}

std::string gdScriptBodies() {
    std::string text = fmt::format("# {}\n\n# Each body's script and traits, by name.\nconst KINDS := {{\n", notice);
    for (const runtime::BodyTraits& body : runtime::Bodies::traits) {
        text += fmt::format("\t\"{0}\": {{\n\t\t\"script\": preload(\"{0}_body.gd\"),\n", body.name);
        for (const auto& [trait, name] : portedTraits)
            text += fmt::format("\t\t\"{}\": {},\n", name, body.has(trait));
        text += "\t},\n";
    }
    return text + "}\n\n# The features that a camera's `needs` may list.\nconst KNOWN_NEEDS := [\n" +
           knownNeedsAsLines("\t") + "]\n";
}

} // namespace railwright::generate
