"""The rules of each stage of a deal. A variant lists its stages in `steps`."""

from prefgui.rules.stages import all_passed, auction, declaring, defence, play, whist
from prefgui.rules.stages.stage import DealStage
from prefgui.rules.traits import Step

STAGES: dict[Step, DealStage] = {
    Step.AUCTION: auction.Auction(),
    Step.SERBIAN_AUCTION: auction.SerbianAuction(),
    Step.RUSSIAN_AUCTION: auction.RussianAuction(),
    Step.PREFA_AUCTION: auction.PrefaAuction(),
    Step.ONE_CALL_AUCTION: auction.OneCallAuction(),
    Step.OFFERS: all_passed.Offers(),
    Step.SECOND_CHANCE: all_passed.SecondChance(),
    Step.TAKE_OR_DECLARE: declaring.TakeOrDeclare(),
    Step.EXCHANGE: declaring.Exchange(),
    Step.DECLARATION: declaring.Declaration(),
    Step.GAME_DECLARATION: declaring.GameDeclaration(),
    Step.ACES: declaring.Aces(),
    Step.DEFENCE: defence.Defence(),
    Step.DANUBE_DEFENCE: defence.DanubeDefence(),
    Step.SERBIAN_DEFENCE: defence.SerbianDefence(),
    Step.PREFA_DEFENCE: defence.PrefaDefence(),
    Step.WHIST: whist.Whist(),
    Step.DEALERS_WHIST: whist.DealersWhist(),
    Step.DOUBLING: defence.Doubling(),
    Step.UNDOUBLED_SPADES: defence.UndoubledSpades(),
    Step.LAST_WORD: declaring.LastWord(),
    Step.RASPASY: play.Raspasy(),
    Step.PLAY: play.Play(),
}
