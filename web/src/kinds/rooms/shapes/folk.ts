import { person } from "../../../scene/models/people";
import { enlarged } from "./fixtures";
import { BRASS, CREAM, type Joinery, RED, SHADE, WALNUT } from "./Joinery";

export const LIFE_SIZE = 1.38;

const GREY = "#d5d5de";

/** Hair, and a skirt for a woman. What is added after is in a room's measure: the head is at 1. */
export function figure(coat: string, hair: string, female: boolean): Joinery {
  const kit = enlarged(person(coat), LIFE_SIZE).ball(hair, [0.215, 0.17, 0.21], [0, 1.09, -0.035]);
  return female ? kit.drum(coat, [0.22, 0.31, 0.36], [0, 0.08, 0], 8).ball(hair, 0.11, [0, 1.22, -0.16]) : kit;
}

function aproned(kit: Joinery, colour = "#ffffff"): Joinery {
  return kit.box(colour, [0.26, 0.5, 0.03], [0, 0.44, 0.235], { turn: [-0.2, 0, 0] });
}

export const folk: Record<string, (female: boolean) => Joinery> = {
  "adventurer player": (female) =>
    figure("#2f9c95", WALNUT, female)
      .drum(WALNUT, [0.25, 0.29, 0.035], [0, 1.14, 0])
      .drum(WALNUT, [0.13, 0.18, 0.15], [0, 1.16, 0])
      .ball(RED, [0.025, 0.13, 0.06], [0.16, 1.3, -0.03], { turn: [0, 0, -0.4] })
      .ring(RED, [0.14, 0.04, 8], [0, 0.82, 0])
      .block("#b5854f", [0.3, 0.32, 0.16], [0, 0.45, -0.25]),
  "cook chef": (female) =>
    aproned(figure("#e8e2d8", WALNUT, female))
      .drum("#ffffff", [0.16, 0.15, 0.2], [0, 1.15, 0])
      .ball("#ffffff", [0.22, 0.12, 0.22], [0, 1.38, 0]),
  "housekeeper maid": () => aproned(figure("#4b4570", GREY, true)).ring("#ffffff", [0.15, 0.035, 8], [0, 1.2, 0]),
  cleaner: (female) => aproned(figure("#5f9fd9", RED, female), "#f7e08a"),
  "butler steward": (female) =>
    figure("#33384a", GREY, female)
      .block("#ffffff", [0.12, 0.26, 0.03], [0, 0.53, 0.195])
      .block(RED, [0.13, 0.05, 0.04], [0, 0.75, 0.2]),
  "watchman warden porter": (female) =>
    figure("#2f4a8c", WALNUT, female)
      .drum("#24386b", [0.23, 0.2, 0.12], [0, 1.14, 0])
      .block(SHADE, [0.26, 0.025, 0.16], [0, 1.13, 0.2])
      .ball(BRASS, 0.035, [0, 1.21, 0.215])
      .ball(BRASS, 0.035, [0.08, 0.68, 0.19]),
  gardener: (female) =>
    aproned(figure("#d9634e", WALNUT, female), "#3f8b45").drum("#e9c46a", [0.1, 0.36, 0.14], [0, 1.14, 0]),
  "aunt grandmother": () => figure("#9a6fb5", GREY, true).drum(CREAM, [0.15, 0.28, 0.16], [0, 0.66, 0], 8),
  "gladiator fighter": (female) =>
    figure("#b5483f", WALNUT, female)
      .ball(BRASS, [0.225, 0.17, 0.22], [0, 1.12, -0.02])
      .ball(RED, [0.04, 0.12, 0.2], [0, 1.33, -0.03])
      .ball(BRASS, 0.11, [-0.24, 0.78, 0]),
  "odin wizard": () =>
    figure("#55628c", GREY, false)
      .cone(GREY, [0.13, 0.34], [0, 0.76, 0.17], { turn: [2.9, 0, 0] })
      .ball(SHADE, 0.05, [0.075, 1.01, 0.19])
      .drum("#3f4a70", [0.3, 0.34, 0.03], [0, 1.13, 0])
      .cone("#3f4a70", [0.19, 0.36, 7], [0, 1.33, 0]),
};
