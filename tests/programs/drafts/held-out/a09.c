#include<stdio.h>
#include<string.h>
#include<math.h>
#include<stdlib.h>
char migong[7][7];
int biaoji[7][7];
int fx[4][2]={{-1,0},{1,0},{0,-1},{0,1}};
int n,m,t,qx,qy,zx,zy,ans;
void sou(int x,int y,int bu)
{
    int i,p,q;
    if(ans==1)
    {
        return;
    }
    if(x==zx&&y==zy)
    {
        if(bu==t)
        {
            ans=1;
        }
        return;
    }
    if(bu>=t)
    {
        return;
    }
    for(i=0; i<4; i++)
    {
        p=x+fx[i][0];
        q=y+fx[i][1];
        if(p>=0&&p<n&&q>=0&&q<m&&migong[p][q]=='.'&&biaoji[p][q]==0)
        {
            biaoji[p][q]=1;
            sou(p,q,bu+1);
            biaoji[p][q]=0;
        }
    }
}
int main()
{
    int i,j;
    while(scanf("%d%d%d",&n,&m,&t)!=EOF&&(n||m||t))
    {
        memset(biaoji,0,sizeof(biaoji));
        ans=0;
        for(i=0; i<n; i++)
        {
            scanf("%s",migong[i]);
        }
        for(i=0; i<n; i++)
        {
            for(j=0; j<m; j++)
            {
                if(migong[i][j]=='S')
                {
                    qx=i;
                    qy=j;
                }
                else if(migong[i][j]=='D')
                {
                    zx=i;
                    zy=j;
                }
            }
        }
        if((abs(qx-zx)+abs(qy-zy))%2==t%2)
        {
            sou(qx,qy,1);
        }
        if(ans==1)
            printf("YES\n");
        else
            printf("NO\n");
    }
    return 0;
}
