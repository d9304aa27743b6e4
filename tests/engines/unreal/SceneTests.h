#pragma once

// Takes that play at a place, and conversations, with actors that have collision.

#include "CutsceneTests.h"

/// The player stands at the origin and faces +X, towards another actor. The game runs a cut-down copy of the export.
struct FSceneGame : FGame {
    AActor Other;

    FSceneGame() : FGame("unreal/scenes.json", "Anywhere") {
        TheWorld.Balls.clear();
        Player.Location = FVector(0, 0, 90);
        Other.Location = FVector(200, 0, 90);
        Other.Forward = FVector(-1, 0, 0);
        Tick(0);
    }

    void Wait(double Seconds) {
        for (int Frame = 0; Frame < Seconds * 32; ++Frame)
            Tick(1.0 / 32);
    }

    [[nodiscard]] rw::Vec3 Eye() const { return ru::FromUnreal(Camera.Location); }

    /// Where a point is in the picture, as shares of the way from its middle to its side and to its top.
    [[nodiscard]] FVector2D PlaceOf(rw::Vec3 Point) const {
        const FQuat Q = Camera.Rotation;
        const rw::Vec3 Seen = inverse(rw::Quat{Q.X, Q.Y, Q.Z, Q.W}) * (Point - Eye());
        const double Half = Seen.x * std::tan(rw::radians(Camera.FieldOfView) / 2);
        return {std::abs(Seen.y) / Half, Seen.z / Half * Camera.AspectRatio};
    }

    /// The eyes are a fourteenth of the height below the crown. A close-up has them on the upper third, and a tenth of
    /// the width off the middle.
    void ExpectCloseUp(double Height, const std::string& Whose, double Most = 0.01) const {
        const FVector2D Place = PlaceOf(ru::FromUnreal(Other.Location) + rw::Vec3{0, 0, Height * 13 / 14 - 90});
        ExpectNear(Place.X, 0.2, "the place across the close-up of " + Whose, Most);
        ExpectNear(Place.Y, 1.0 / 3, "the place up the close-up of " + Whose, Most);
    }
};

inline TArray<FString> Party(std::vector<FString> Names) {
    return {std::move(Names)};
}

inline void FilmsAnActorTwice() {
    FSceneGame Game;
    const rw::Vec3 Before = Game.Eye();
    FVector Point(0, 0, 0);
    AActor* Hit = nullptr;
    for (const float Height : {0.0F, 220.0F}) {
        const double Tall = Height > 0 ? Height : 180;
        TheWorld.Balls = {{{Game.Other.Location.X - 20, 0, Tall * 13 / 14}, 40, &Game.Other}};
        Game.Camera.SetActor("Smith", &Game.Other, Height);
        Expect(Game.Camera.Converse("Talk", Party({"Hero", "Smith"}), 0) && Game.Camera.Speak("Smith", "closeUp"),
               "a conversation begins");
        Game.Tick(0);
        Game.ExpectCloseUp(Tall, "an actor with collision");
        const FQuat Q = Game.Camera.Rotation;
        const rw::Vec3 View = rw::Quat{Q.X, Q.Y, Q.Z, Q.W} * rw::Vec3{1, 0, 0};
        ExpectNear(std::abs(rw::degrees(std::atan2(View.y, View.x))), 26, "the close-up's angle from the line", 0.01);
        Game.Other.Location.X += 60;
        Game.Wait(0.75);
        Game.ExpectCloseUp(Tall, "an actor who has moved", 0.15);
        Expect(Game.Camera.Release("Talk", 0.25) && !Game.Camera.Speak("Smith"), "a conversation ends");
        Game.Wait(0.5);
        Game.Camera.GetCrosshair(1000, Point, Hit);
        Expect(TheWorld.LastIgnored == &Game.Player, "the crosshair leaves out only the player");
        ExpectNear(distance(Game.Eye(), Before), 0, "the camera's distance from where it was before a conversation");
    }
}

inline void RefusesBadScenes() {
    FSceneGame Game;
    URailwrightCameraComponent& Camera = Game.Camera;
    const rw::Vec3 Before = Game.Eye();
    FVector Feet(0, 0, 0);
    FVector Forward(0, 0, 0);
    Expect(!Camera.Converse("Talk", Party({"Hero"})) && !Camera.Converse("Talk", Party({"Hero", "Nobody"})) &&
               !Camera.Converse("Follow", Party({"Hero", "Guard"})) && !Camera.Speak("Hero") &&
               !Camera.PlayAt("Nothing", {0, 0, 0}, {1, 0, 0}) && !Camera.PlayAt("Greeting", {NAN, 0, 0}, {1, 0, 0}) &&
               !Camera.GetCastPlace("Guard", Feet, Forward),
           "bad scenes are refused");
    Game.Wait(0.25);
    ExpectNear(distance(Game.Eye(), Before), 0, "the camera's move after refused calls");
}

/// The anchor is turned half round, so every point of the take is reflected through the middle of the two places.
inline void PlaysAtAPlaceWithItsCast(const nlohmann::json& Take) {
    const rw::Vec3 Anchor = VectorOf(Take["anchor"]["position"]);
    const rw::Vec3 Place{3000, -2000, 0};
    const auto Moved = [&](const nlohmann::json& Point) {
        const rw::Vec3 Offset = VectorOf(Point) - Anchor;
        return Place + rw::Vec3{-Offset.x, -Offset.y, Offset.z};
    };
    FSceneGame Game;
    const rw::Vec3 Guard = Moved(Take["cast"][0]["position"]);
    Game.Other.Location = ru::ToUnreal(Guard + rw::Vec3{0, 0, 90});
    TheWorld.Balls = {{ru::ToUnreal(Guard + rw::Vec3{0, 0, 150}), 40, &Game.Other}};
    Game.Camera.SetActor("Guard", &Game.Other);
    Game.Camera.PlayAt("Greeting", ru::ToUnreal(Place), ru::ToUnreal(-VectorOf(Take["anchor"]["forward"])), 0);
    Game.Tick(0);
    ExpectNear(distance(Game.Eye(), Moved(Take["frames"][0]["position"])), 0, "the placed take's error", 0.01);
    Game.Camera.Release("Greeting", 20);
    Game.Wait(0.25);
    Expect(TheWorld.LastIgnored == &Game.Other, "the cast is passed through while its take is blended from");
    Game.Camera.PlayAt("Greeting", ru::ToUnreal(Place), ru::ToUnreal(-VectorOf(Take["anchor"]["forward"])), 0);
    Game.Camera.Skip();
    FVector Feet(0, 0, 0);
    FVector Forward(0, 0, 0);
    Game.Camera.GetCastPlace("Guard", Feet, Forward);
    ExpectNear(distance(ru::FromUnreal(Feet), Guard), 0, "the placed cast's error", 0.01);
    ExpectNear(length(ru::FromUnreal(Forward) + VectorOf(Take["cast"][0]["forward"])), 0, "the placed cast's turn");
}

inline void TalksOnAfterAReload(const std::string& Path) {
    FSceneGame Game;
    Game.Camera.SetActor("Smith", &Game.Other, 220);
    Game.Camera.Converse("Talk", Party({"Hero", "Smith"}), 0);
    Game.Camera.Speak("Smith", "closeUp");
    std::filesystem::last_write_time(Path, FDateTime::clock::now() + std::chrono::seconds(1));
    Game.Tick(0.3);
    Game.ExpectCloseUp(220, "an actor after a reload");
}

inline void TestScenes(nlohmann::json Export) {
    std::erase_if(Export["takes"].get_ref<nlohmann::json::array_t&>(),
                  [](const nlohmann::json& Take) { return Take["name"] != "Greeting"; });
    const std::string Path = FPaths::Content.Text + "/unreal/scenes.json";
    std::ofstream(Path) << Export;
    FilmsAnActorTwice();
    RefusesBadScenes();
    PlaysAtAPlaceWithItsCast(Export["takes"][0]);
    TalksOnAfterAReload(Path);
    TheWorld.Balls.clear();
}
