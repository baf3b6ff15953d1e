"""The least that a LINE bot can do: check the signature, write once to Redis, and send one text through the SDK."""

import json
import os

from aiohttp import web
from linebot.v3.messaging import AsyncApiClient, AsyncMessagingApi, Configuration, ReplyMessageRequest, TextMessage
from linebot.v3.webhook import SignatureValidator

from bot.store.connection import connect


async def application() -> web.Application:
    redis, signatures = connect(os.environ["REDIS_URL"]), SignatureValidator(os.environ["LINE_CHANNEL_SECRET"])
    configuration = Configuration(
        host=os.environ["LINE_API_BASE"], access_token=os.environ["LINE_CHANNEL_ACCESS_TOKEN"]
    )
    configuration.connection_pool_maxsize = 1000
    api = AsyncMessagingApi(AsyncApiClient(configuration))

    async def webhook(request: web.Request) -> web.Response:
        if not signatures.validate(body := await request.text(), request.headers["x-line-signature"]):
            raise web.HTTPBadRequest
        for event in json.loads(body)["events"]:
            await redis.set(f"floor:{event['source']['groupId']}", event["message"]["text"])
            await api.reply_message(
                ReplyMessageRequest(reply_token=event["replyToken"], messages=[TextMessage(text="ok")])
            )
        return web.Response(text="ok")

    app = web.Application()
    app.router.add_post("/line/webhook", webhook)
    return app


if __name__ == "__main__":
    web.run_app(application(), host="127.0.0.1", port=0, access_log=None, print=lambda said: print(said, flush=True))
