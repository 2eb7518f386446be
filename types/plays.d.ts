// What a server says of a play.

interface Talk {}

/** The arguments that would mend a refusal or a warning. */
interface Cure {}

interface Remark {
  text: string;
  cure: Cure;
}
