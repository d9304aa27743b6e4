#pragma once

// What the component does for a player beyond the editor's recorded runs, against values that have a closed form.

#include "Game.h"

/// Writes an export whose "Orbit" is level, 4 m behind the Hero's bone "head", and fades occluders. The director "Game"
/// shows it. The take "Scene" has an event just past its end, and fades "Arch".
inline void WritePlayersExport(nlohmann::json Export) {
    for (nlohmann::json& Camera : Export["cameras"]) {
        Camera["probes"] = nlohmann::json::array();
        if (Camera["name"] != "Orbit")
            continue;
        Camera["body"].update({{"pitch", 0}, {"shoulder", 0}, {"recentre", 0}});
        Camera["collision"]["mode"] = "off";
        Camera["fade"]["occluders"] = true;
    }
    for (nlohmann::json& Subject : Export["subjects"])
        Subject["aimBone"] = "head";
    for (nlohmann::json& Director : Export["directors"])
        Director["camera"] = "Orbit";
    for (nlohmann::json& Take : Export["takes"]) {
        if (Take["name"] != "Scene")
            continue;
        Take["events"] = {{{"name", "Last"}, {"time", Take["duration"].get<double>() + 1e-6}}};
        Take["frames"][0]["faded"] = {{{"object", "Arch"}, {"opacity", 0.5}}};
    }
    std::ofstream(FPaths::Content.Text + "/unreal/player.json") << Export;
}

/// The player stands at the origin, with its head at 1.7 m.
struct FPlayersGame : FGame {
    USkeletalMeshComponent Mesh{"head", {0, 0, 170}};

    explicit FPlayersGame(const char* StartWith) : FGame("unreal/player.json", StartWith) {
        Player.Location = FVector(0, 0, 90);
        Player.Mesh = &Mesh;
        Tick(0);
    }

    void ExpectAt(rw::Vec3 Position, const std::string& Promise) const {
        Expect(distance(ru::FromUnreal(Camera.Location), Position) < 0.01, Promise);
    }
};

inline void LooksLocksAndShifts(const char* StartWith) {
    FPlayersGame Game(StartWith);
    Game.ExpectAt({-400, 0, 170}, "an orbit turns round the aim bone");
    AActor Target;
    Target.Location = FVector(0, 900, 170);
    Game.Camera.LockOn(&Target);
    TheWorld.bPaused = true;
    Game.Tick(5);
    Game.ExpectAt({-400, 0, 170}, "no time passes in a pause");
    Target.bDestroyed = true;
    Game.Camera.Look(90, 0);
    Game.Tick(0.02);
    TheWorld.bPaused = false;
    Game.ExpectAt({0, 400, 170}, "the player looks round in a pause, once the lock's target has gone");
    Game.Camera.ApplyWorldOffset(FVector(50000, 0, 0), true);
    Game.Player.Location.X = Game.Mesh.BoneLocation.X = 50000;
    Game.Tick(0.02);
    Game.ExpectAt({50000, 400, 170}, "a change of origin does not show");
}

inline void ListsEveryOccluder(const char* StartWith) {
    std::array<AActor, 3> Actors;
    for (std::size_t Index = 0; Index < Actors.size(); ++Index)
        TheWorld.Balls.push_back({{-100.0 * static_cast<double>(Index + 1), 0, 170}, 20, &Actors[Index]});
    TheWorld.Balls[1].Component.Response = ECR_Overlap;
    const FPlayersGame Game(StartWith);
    const std::vector<FRailwrightFaded>& Faded = Game.Camera.Faded.Items;
    Expect(Faded.size() == 2 && Faded[0].Actor == Actors.data() && Faded[1].Actor == &Actors[2] &&
               Faded[1].Opacity == 0.25F,
           "each actor that blocks the view is faded, and a trigger is not");
    TheWorld.Balls.clear();
}

inline void EndsATake(const char* StartWith, bool bSkips, double Duration) {
    FPlayersGame Game(StartWith);
    FVector Feet(0, 0, 0);
    FVector Forward(0, 0, 0);
    std::string Heard;
    Game.Camera.OnEvent.Listener = [&](const FString& Name) { Heard += Name.Text; };
    Game.Camera.OnFinished.Listener = [&] { Heard += Game.Camera.GetCastPlace("Hero", Feet, Forward) ? " done" : ""; };
    Game.Camera.Play("Scene", 0);
    Game.Tick(0);
    Expect(Game.Camera.Faded.Items.size() == 1 && Game.Camera.Faded.Items[0].Name.Text == "Arch",
           "a take lists what it fades");
    const rw::Vec3 Unshifted = ru::FromUnreal(Game.Camera.Location);
    Game.Camera.Shift(FVector(700, 0, 0), 90);
    Game.Tick(0);
    Game.ExpectAt({700 + Unshifted.y, -Unshifted.x, Unshifted.z}, "a take is shifted");
    const int Cuts = TheManager.Cuts;
    Expect(!bSkips || Game.Camera.Skip(), "a take can be skipped");
    Game.Tick(bSkips ? 0.02 : Duration);
    Game.Tick(0.02);
    Expect(Heard == "Last done" && TheManager.Cuts > Cuts, "a take ends with its last event, its cast and a cut");
    Expect(!Game.Camera.Skip() && !Game.Camera.GetCastPlace("Hero", Feet, Forward), "a take that has ended is gone");
}

inline void TestPlayersCalls(const nlohmann::json& Export) {
    WritePlayersExport(Export);
    const auto Scene = std::ranges::find_if(Export["takes"], [](const auto& Take) { return Take["name"] == "Scene"; });
    for (const char* StartWith : {"Game", "Orbit"}) {
        LooksLocksAndShifts(StartWith);
        ListsEveryOccluder(StartWith);
    }
    for (const char* StartWith : {"Game", "Orbit", "Scene"})
        for (const bool bSkips : {false, true})
            EndsATake(StartWith, bSkips, (*Scene)["duration"]);
}
